#include "protocol/shotfile/csv_shots.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "protocol/measured_launch.hpp"
#include "protocol/text/text.hpp"

namespace loftwire::protocol::shotfile {
namespace {

bool names_quantity(const CsvRecord& record, Quantity quantity) {
  return std::ranges::any_of(record.cells, [quantity](const std::string& cell) {
    const Column* column = find_column(cell);
    return column != nullptr && column->quantity == quantity;
  });
}

bool marks_missing(std::string_view cell) {
  const std::string word = lower_case(cell);
  return word.empty() || word == "-" || word == "--" || word == "n/a" || word == "na";
}

/// Whether a real value can pass 1,000, so that "2,800" might mean either thing.
bool reaches_thousands(Quantity quantity) {
  return quantity == Quantity::spin || quantity == Quantity::back_spin || quantity == Quantity::side_spin ||
         quantity == Quantity::altitude;
}

}  // namespace

CsvShots::CsvShots(LineReader lines) : lines_(std::move(lines)) {
  for (std::size_t row = 0; row < max_title_rows; ++row) {
    const std::optional<CsvRecord> record = csv_.next();
    if (!record) break;
    if (!adopt_header(*record)) continue;
    csv_.keep_delimiter();
    return;
  }
  throw InputError(
      "no header row names the columns speed_mph and vla_deg; a table of shots starts with a row such as "
      "id,speed_mph,vla_deg,hla_deg,spin_rpm,axis_deg");
}

std::optional<ShotRow> CsvShots::next() {
  while (std::optional<CsvRecord> record = csv_.next()) {
    cells_ = record->cells;
    // Files that were joined have a header each.
    if (!style_.read(cell(Quantity::speed)) && adopt_header(*record)) continue;
    ++rows_;
    try {
      ShotRow row = read_row();
      row.line = record->line;
      return row;
    } catch (const InputError& error) {
      throw line_error(record->line, error.what());
    }
  }
  return std::nullopt;
}

bool CsvShots::adopt_header(const CsvRecord& record) {
  if (!names_quantity(record, Quantity::speed) || !names_quantity(record, Quantity::vla)) return false;
  places_ = {};
  width_ = 0;  // Until the header has proved sound, no row fits it.
  unknown_columns_.clear();
  for (std::size_t index = 0; index < record.cells.size(); ++index) {
    const std::string& header = record.cells[index];
    const Column* column = find_column(header);
    if (column == nullptr) {
      if (!header.empty()) unknown_columns_.push_back(printable(header, 40));
      continue;
    }
    Place& found = places_.at(static_cast<std::size_t>(column->quantity));
    if (found.column != nullptr && !is_outcome(column->quantity)) {
      throw line_error(record.line, fmt::format("columns {} ({}) and {} ({}) give the same thing; remove one",
                                                found.index + 1, found.column->name, index + 1, column->name));
    }
    found = {column, index};
  }
  width_ = record.cells.size();
  return true;
}

ShotRow CsvShots::read_row() {
  check_width();
  for (const Place& known : places_) {
    if (known.column != nullptr && !is_text(known.column->quantity)) style_.learn(cell(known.column->quantity));
  }
  const std::string_view id = cell(Quantity::id);
  return {
      .id = id.empty() ? std::to_string(rows_) : printable(id),
      .club = printable(cell(Quantity::club)),
      .strike = read_strike(),
      .weather = read_weather(),
      .reference = {number(Quantity::carry), number(Quantity::total), number(Quantity::apex), number(Quantity::offline),
                    number(Quantity::hang), number(Quantity::land_angle)},
  };
}

/// Spreadsheets may leave out empty cells at the end. Any other difference means that cells have moved.
void CsvShots::check_width() const {
  const bool cuts_launch = std::ranges::any_of(places_, [this](const Place& known) {
    return known.column != nullptr && is_launch(known.column->quantity) && known.index >= cells_.size();
  });
  if (cells_.size() <= width_ && !cuts_launch) return;
  const bool split_by_comma = cells_.size() > width_ && csv_.delimiter() == ',';
  throw InputError(fmt::format("the header has {} cells and this row has {}{}", width_, cells_.size(),
                               split_by_comma ? "; a cell that holds a comma needs quotes" : ""));
}

play::Strike CsvShots::read_strike() const {
  const std::optional<double> speed_mps = number(Quantity::speed);
  if (!speed_mps) throw InputError(fmt::format("ball speed ({}) is missing", name(Quantity::speed)));
  const MeasuredLaunch measured{
      .speed_mps = *speed_mps,
      .vla_deg = number(Quantity::vla),
      .hla_deg = number(Quantity::hla),
      .spin = {number(Quantity::spin), number_within(Quantity::axis, -360, 360), number(Quantity::back_spin),
               number(Quantity::side_spin)},
  };
  const Quantity spin = measured.spin.total_rpm ? Quantity::spin : Quantity::back_spin;
  return make_strike(measured, {name(Quantity::speed), name(Quantity::vla), name(Quantity::hla), name(spin)});
}

RowWeather CsvShots::read_weather() const {
  namespace limits = physics::limits;
  return {
      .temperature_c = number_within(Quantity::temperature, limits::min_temperature_c, limits::max_temperature_c),
      .altitude_m = number_within(Quantity::altitude, limits::min_altitude_m, limits::max_altitude_m),
      .humidity_pct = number_within(Quantity::humidity, 0, 100),
      .pressure_hpa = number_within(Quantity::pressure, limits::min_pressure_hpa, limits::max_pressure_hpa),
      .tailwind_mps = number_within(Quantity::tailwind, -limits::max_wind_mps, limits::max_wind_mps),
  };
}

std::string_view CsvShots::name(Quantity quantity) const {
  const Column* column = place(quantity).column;
  return column != nullptr ? column->name : "no column";
}

std::string_view CsvShots::cell(Quantity quantity) const {
  const auto [column, index] = place(quantity);
  return column != nullptr && index < cells_.size() ? cells_[index] : std::string_view();
}

std::optional<double> CsvShots::number(Quantity quantity) const {
  const std::string_view text = cell(quantity);
  if (marks_missing(text)) return std::nullopt;

  const bool plain_point = csv_.delimiter() == ',' && text.find(',') == std::string_view::npos;
  if (reaches_thousands(quantity) && !plain_point && style_.in_doubt(text)) {
    throw InputError(fmt::format(R"({} is "{}", which could be thousands or a fraction; write it without the mark)",
                                 name(quantity), printable(text)));
  }
  if (const std::optional<double> value = style_.read(text)) return place(quantity).column->to_ours(*value);
  if (is_outcome(quantity)) return std::nullopt;
  throw InputError(fmt::format(R"({} is "{}", which is not a number)", name(quantity), printable(text, 40)));
}

std::optional<double> CsvShots::number_within(Quantity quantity, double low, double high) const {
  const std::optional<double> value = number(quantity);
  if (!value || (*value >= low && *value <= high)) return value;
  const Column& column = *place(quantity).column;
  throw InputError(fmt::format("{} is {}, but must be from {:.5g} to {:.5g}", column.name,
                               printable(cell(quantity), 40), column.from_ours(low), column.from_ours(high)));
}

}  // namespace loftwire::protocol::shotfile
