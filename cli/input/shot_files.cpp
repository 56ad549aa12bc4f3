#include "cli/input/shot_files.hpp"

#include <cerrno>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <system_error>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace loftwire::cli {
namespace {

constexpr std::string_view standard_input_path = "-";

/// No outcome comes near this in any unit. Some monitors write a huge number for one that they lack.
constexpr double max_reference_size = 10'000;

/// Empties the outcomes of a row that no shot could have.
void drop_impossible_outcomes(formats::shotfile::ShotRow& row, const ShotFile& file) {
  for (const analysis::MeasureInfo& each : analysis::measures) {
    std::optional<double>& value = row.reference[each.measure];
    if (!value || std::abs(*value) <= max_reference_size) continue;
    file.note(fmt::format("line {}: {} is {:g} {}, which is too great to use", row.line, each.name,
                          *value / each.unit_size, each.unit));
    value.reset();
  }
}

/// A monitor's own estimate of the spin counts as given, since the monitor worked out its carry from that.
bool lacks_spin(const formats::shotfile::ShotRow& row) {
  return row.strike.spin_estimated && !row.spin_estimated_by_monitor;
}

}  // namespace

std::string shot_file_name(const std::string& path) {
  return path == standard_input_path ? "standard input" : printable(path);
}

std::string shot_file_label(const std::string& path) {
  return shot_file_name(std::filesystem::path(path).filename().string());
}

std::unique_ptr<std::istream> open_shot_file(const std::string& path) {
  if (path == standard_input_path) return std::make_unique<std::istream>(std::cin.rdbuf());
  auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
  if (!*file) throw InputError(std::generic_category().message(errno));
  if (std::filesystem::is_directory(path)) throw InputError("it is a folder, not a file");
  return file;
}

ShotFile::ShotFile(const std::string& path) : name_(shot_file_name(path)) {
  try {
    input_ = open_shot_file(path);
    reader_ = formats::shotfile::open_shots(*input_, {.file_name = path});
  } catch (const InputError& error) {
    refuse(error.what());
  }
  const std::vector<std::string> unknown = reader_->unknown_columns();
  if (unknown.size() == 1) note(fmt::format(R"(column "{}" is not used)", unknown.front()));
  if (unknown.size() > 1) note(fmt::format(R"(columns "{}" are not used)", fmt::join(unknown, R"(", ")")));
}

std::optional<formats::shotfile::ShotRow> ShotFile::next() {
  while (true) {
    try {
      std::optional<formats::shotfile::ShotRow> row = reader_->next();
      if (!row) break;
      ++good_rows_;
      if (lacks_spin(*row)) ++estimated_rows_;
      return row;
    } catch (const formats::shotfile::FileError& error) {
      refuse(error.what());
    } catch (const formats::shotfile::SummaryRow& error) {
      note(error.what());
    } catch (const InputError& error) {
      note(error.what());
      ++bad_rows_;
    }
  }
  if (good_rows_ + bad_rows_ == 0) refuse("it holds no shots");
  note_totals();
  return std::nullopt;
}

void ShotFile::note(std::string_view text) const { std::cerr << name_ << ": " << text << '\n'; }

void ShotFile::refuse(std::string_view cause) const {
  throw InputError(fmt::format("cannot read {}: {}", name_, cause));
}

void ShotFile::note_totals() const {
  for (const std::string& each : reader_->notes()) note(each);
  const std::size_t rows = good_rows_ + bad_rows_;
  if (estimated_rows_ > 0) {
    note(fmt::format("spin was missing, and so estimated, in {} of {} rows", estimated_rows_, rows));
  }
  if (bad_rows_ > 0) note(fmt::format("{} of {} rows could not be read", bad_rows_, rows));
}

std::vector<analysis::ReferenceShot> read_reference_shots(const std::string& path,
                                                          const physics::Conditions& conditions) {
  ShotFile file(path);
  std::vector<analysis::ReferenceShot> shots;
  std::size_t without_outcome = 0;
  while (std::optional<formats::shotfile::ShotRow> row = file.next()) {
    drop_impossible_outcomes(*row, file);
    if (row->reference == analysis::Reference{}) {
      ++without_outcome;
      continue;
    }
    if (shots.size() == max_reference_shots) {
      file.refuse(fmt::format("it holds over {} shots; split it", max_reference_shots));
    }
    shots.push_back({row->strike.launch, row->weather.over(conditions), row->reference, lacks_spin(*row)});
  }
  if (shots.empty()) {
    file.refuse(
        "no shot has an outcome to compare with; give a table with carry_yd, total_yd, apex_ft, offline_yd, hang_s or "
        "land_deg");
  }
  if (without_outcome > 0) {
    file.note(fmt::format("{} of {} shots were skipped for having no outcome", without_outcome,
                          without_outcome + shots.size()));
  }
  return shots;
}

}  // namespace loftwire::cli
