#pragma once

#include <string>
#include <string_view>

#include "analysis/accuracy.hpp"
#include "base/json_writer.hpp"

/// Errors against reference shots, for each measure that has any. Text and CSV are in the golfer's units, JSON in SI.
namespace loftwire::cli {

/// Whether each measure's overall errors are followed by those of its speed bands.
enum class Bands { hidden, shown };

/// An indented table under its column heads.
std::string error_table_text(const analysis::Accuracy& accuracy, Bands bands = Bands::shown);

/// The first column says what was judged, such as a file.
inline constexpr std::string_view error_csv_header = "source,outcome,unit,speed_mph,shots,bias,mean_abs,p95\n";
std::string error_csv_rows(std::string_view source, const analysis::Accuracy& accuracy, Bands bands = Bands::shown);

/// One object, with a member such as `carry_m` for each measure.
void write_errors(JsonWriter& out, const analysis::Accuracy& accuracy, Bands bands = Bands::shown);

}  // namespace loftwire::cli
