#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/error.hpp"

/// How the store tells a sound row from a damaged one.
namespace loftwire::server {

/// A row holds something that Loftwire never wrote. The rest of the store can still be used.
class DamagedRow : public Error {
 public:
  explicit DamagedRow(const std::string& message) : Error(ErrorKind::conflict, message) {}
};

inline constexpr std::string_view restore_advice = "`loftwire restore FILE` puts a backup in the store's place";

/// Throws the DamagedRow for a number that is out of its range.
[[noreturn]] void refuse_stored_number(std::string_view name, double value);

/// The values of a stored number that can be used. Both ends are included.
struct StoredRange {
  double low;
  double high;

  constexpr bool holds(double value) const { return value >= low && value <= high; }
  /// Returns `value`, or throws a DamagedRow that names it.
  double checked(std::string_view name, double value) const;
};

/// The physics ends with finite numbers for everything inside these ranges. They are deliberately apart from the limits
/// on user input, and wider: a limit may be tightened, but what was once stored must always open. Never narrow them.
namespace stored_range {
inline constexpr StoredRange speed_mps{0, 150};
inline constexpr StoredRange launch_deg{-90, 90};
inline constexpr StoredRange spin_rpm{0, 30'000};
inline constexpr StoredRange bearing_deg{-1e6, 1e6};
inline constexpr StoredRange place_m{-1e6, 1e6};
inline constexpr StoredRange lie_factor{0, 1.25};
inline constexpr StoredRange temperature_c{-60, 80};
inline constexpr StoredRange altitude_m{-1000, 9000};
inline constexpr StoredRange percent{0, 100};
inline constexpr StoredRange pressure_hpa{250, 1300};
inline constexpr StoredRange wind_mps{0, 60};
inline constexpr StoredRange shear{0, 0.6};
inline constexpr StoredRange gust_pct{0, 60};
inline constexpr StoredRange stimp_ft{2, 25};
inline constexpr StoredRange force_scale{0, 4};
inline constexpr StoredRange pressure_bar{0.2, 2};
inline constexpr StoredRange net_length_m{0.5, 2000};
inline constexpr StoredRange net_side_m{0.5, 100};
/// A figure of an outcome is only shown, so it need only be a number of a printable size.
inline constexpr StoredRange outcome{-1e9, 1e9};
/// These are the times that the system clock can hold.
inline constexpr StoredRange time_ms{-9.2e12, 9.2e12};
}  // namespace stored_range

}  // namespace loftwire::server
