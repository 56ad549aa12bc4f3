#include "cli/output/error_table.hpp"

#include <cmath>
#include <cstdint>
#include <vector>

#include <fmt/core.h>

#include "base/number.hpp"
#include "formats/shotfile/csv.hpp"

namespace loftwire::cli {
namespace {

struct BandErrors {
  analysis::SpeedBand band;
  analysis::ErrorSummary errors;

  bool overall() const { return band == analysis::SpeedBand{}; }
};

/// A measure's overall errors, then those of each band. What holds no shots is left out.
std::vector<BandErrors> error_rows(const analysis::Accuracy& accuracy, analysis::Measure measure, Bands bands) {
  std::vector<BandErrors> rows{{{}, accuracy.errors(measure)}};
  if (bands == Bands::shown) {
    for (const analysis::SpeedBand& band : analysis::speed_bands)
      rows.push_back({band, accuracy.errors(measure, band)});
  }
  std::erase_if(rows, [](const BandErrors& row) { return row.errors.count == 0; });
  return rows;
}

std::string band_name(const BandErrors& row) {
  if (row.overall()) return "all";
  if (std::isinf(row.band.to_mph)) return fmt::format("{:g}+", row.band.from_mph);
  return fmt::format("{:g}-{:g}", row.band.from_mph, row.band.to_mph);
}

void add_error_summary(JsonWriter& out, const analysis::ErrorSummary& errors) {
  out.key("shots").integer(static_cast<std::int64_t>(errors.count)).key("bias").number(errors.bias);
  out.key("mean_abs").number(errors.mean_absolute).key("p95").number(errors.p95);
}

void write_band_errors(JsonWriter& out, const std::vector<BandErrors>& rows) {
  out.begin_array();
  for (const BandErrors& row : rows) {
    if (row.overall()) continue;
    out.begin_object().key("from_mps").number(row.band.from_mph * physics::units::mph);
    out.key("to_mps").number(row.band.to_mph * physics::units::mph);
    add_error_summary(out, row.errors);
    out.end_object();
  }
  out.end_array();
}

}  // namespace

std::string error_table_text(const analysis::Accuracy& accuracy, Bands bands) {
  constexpr const char* layout = "  {:<20}{:>7}{:>9}{:>12}{:>9}\n";
  std::string text = fmt::format(layout, "", "Shots", "Bias", "Mean error", "95th");
  for (const analysis::MeasureInfo& each : analysis::measures) {
    const int decimals = each.measure == analysis::Measure::hang ? 3 : 2;
    const auto figure = [&](double value) { return fixed(value / each.unit_size, decimals); };
    for (const BandErrors& row : error_rows(accuracy, each.measure, bands)) {
      const std::string label =
          row.overall() ? fmt::format("{}, {}", each.label, each.unit) : fmt::format("  {:>7} mph", band_name(row));
      text += fmt::format(layout, label, row.errors.count, figure(row.errors.bias), figure(row.errors.mean_absolute),
                          figure(row.errors.p95));
    }
  }
  return text;
}

std::string error_csv_rows(std::string_view source, const analysis::Accuracy& accuracy, Bands bands) {
  std::string text;
  for (const analysis::MeasureInfo& each : analysis::measures) {
    const auto figure = [&](double value) { return fixed(value / each.unit_size, 3); };
    for (const BandErrors& row : error_rows(accuracy, each.measure, bands)) {
      text += fmt::format("{},{},{},{},{},{},{},{}\n", formats::shotfile::csv_cell(source), each.name, each.unit,
                          band_name(row), row.errors.count, figure(row.errors.bias), figure(row.errors.mean_absolute),
                          figure(row.errors.p95));
    }
  }
  return text;
}

void write_errors(JsonWriter& out, const analysis::Accuracy& accuracy, Bands bands) {
  out.begin_object();
  for (const analysis::MeasureInfo& each : analysis::measures) {
    const std::vector<BandErrors> rows = error_rows(accuracy, each.measure, bands);
    if (rows.empty()) continue;
    add_error_summary(out.key(each.key).begin_object(), rows.front().errors);
    if (bands == Bands::shown) write_band_errors(out.key("bands"), rows);
    out.end_object();
  }
  out.end_object();
}

}  // namespace loftwire::cli
