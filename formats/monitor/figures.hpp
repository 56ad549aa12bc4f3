#pragma once

#include <optional>
#include <string_view>

#include "formats/monitor/json_fields.hpp"
#include "formats/monitor/measured_launch.hpp"

/// How the numbers of a monitor's message are read, in every protocol.
namespace loftwire::formats {

/// A number that the flight needs. Throws InputError, which calls it `what`, if it is junk.
std::optional<double> flight_figure(const JsonFields& fields, std::string_view section, std::string_view key,
                                    std::string_view what);

/// A number that the flight does not need, multiplied by `unit`. Junk counts as missing, and so does 0, which is what
/// connectors send for all that they do not measure.
std::optional<double> side_figure(const JsonFields& fields, std::string_view section, std::string_view key,
                                  double unit = 1);

/// Some monitors report topspin as a negative total. This gives that as components, unless there are better ones.
MeasuredSpin with_negative_total_as_topspin(const MeasuredSpin& spin);

}  // namespace loftwire::formats
