#include "tests/fuzz/harness.hpp"

#include <cmath>
#include <random>
#include <stdexcept>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "golf/shot.hpp"

namespace loftwire::fuzz {

std::map<std::string, Target>& targets() {
  static std::map<std::string, Target> all;
  return all;
}

void require(bool kept, std::string_view promise, std::string_view evidence) {
  if (!kept) throw std::logic_error(fmt::format("not so that {}: {}", promise, printable(evidence, 8000)));
}

void require_same(std::string_view first, std::string_view second, std::string_view promise) {
  if (first != second) require(false, promise, fmt::format("{} <> {}", first, second));
}

void require_json(std::string_view text) { require(nlohmann::ordered_json::accept(text), "it is JSON", text); }

void require_reason(std::string_view reason) {
  require(!reason.empty() && printable(reason, 4 * reason.size()) == reason, "a reason is printable", reason);
}

void require_in_range(const physics::Launch& launch) {
  namespace limits = physics::limits;
  require(launch.speed_mps > 0 && launch.speed_mps <= limits::max_speed_mps, "the speed is in range");
  require(launch.vla_deg >= limits::min_vla_deg && launch.vla_deg <= limits::max_vla_deg, "the VLA is in range");
  require(std::abs(launch.hla_deg) <= limits::max_hla_deg, "the HLA is in range");
  require(launch.spin_rpm >= 0 && launch.spin_rpm <= limits::max_spin_rpm, "the spin is in range");
  require(std::abs(launch.axis_deg) <= limits::max_axis_deg, "the axis is in range");
}

void require_playable(const physics::Conditions& conditions) {
  const physics::Outcome outcome = golf::fly({.strike = {{70, 12, 1, 2800, 5}}, .conditions = conditions}).outcome();
  require(std::isfinite(outcome.carry_m + outcome.total_m + outcome.apex_m + outcome.hang_s + outcome.rest.y),
          "a shot ends with finite numbers");
}

Pieces cut_up(std::string_view input) {
  std::mt19937_64 random(std::hash<std::string_view>{}(input));
  const std::size_t longest = std::size_t{1} << (random() % 8);
  Pieces pieces;
  while (!input.empty()) {
    pieces.push_back(input.substr(0, 1 + random() % longest));
    input.remove_prefix(pieces.back().size());
  }
  return pieces;
}

}  // namespace loftwire::fuzz
