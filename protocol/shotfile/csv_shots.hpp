#pragma once

#include <array>
#include <cstddef>

#include "protocol/shotfile/columns.hpp"
#include "protocol/shotfile/csv.hpp"
#include "protocol/shotfile/number_style.hpp"
#include "protocol/shotfile/shot_reader.hpp"

namespace loftwire::protocol::shotfile {

/// The header must be among this many records at the top.
inline constexpr std::size_t max_title_rows = 100;

/// A table of shots. Its header is the first record that names a ball speed and a launch angle.
class CsvShots final : public ShotReader {
 public:
  /// Reads up to the header. Throws InputError if there is none, or if it gives a quantity twice.
  explicit CsvShots(LineReader lines);
  CsvShots(const CsvShots&) = delete;
  CsvShots& operator=(const CsvShots&) = delete;

  std::optional<ShotRow> next() override;
  std::vector<std::string> unknown_columns() const override { return unknown_columns_; }

 private:
  struct Place {
    const Column* column = nullptr;  ///< Null if the table lacks it.
    std::size_t index = 0;
  };

  bool adopt_header(const CsvRecord& record);
  ShotRow read_row();
  void check_width() const;
  play::Strike read_strike() const;
  RowWeather read_weather() const;

  const Place& place(Quantity quantity) const { return places_.at(static_cast<std::size_t>(quantity)); }
  std::string_view name(Quantity quantity) const;
  std::string_view cell(Quantity quantity) const;
  /// In our units. Junk is an error, except in an outcome, which the flight does not need.
  std::optional<double> number(Quantity quantity) const;
  std::optional<double> number_within(Quantity quantity, double low, double high) const;

  LineReader lines_;
  CsvReader csv_{lines_};
  std::array<Place, quantity_count> places_{};
  std::size_t width_ = 0;
  std::vector<std::string> unknown_columns_;
  NumberStyle style_;
  std::size_t rows_ = 0;
  std::vector<std::string> cells_;  ///< Of the row being read.
};

}  // namespace loftwire::protocol::shotfile
