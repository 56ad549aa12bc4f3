#include "cli/bench/bench.hpp"

#include <fmt/core.h>

#include "config/shipped.hpp"

namespace loftwire::cli {

Scratch::Scratch()
    : path_(std::filesystem::temp_directory_path() / fmt::format("loftwire-bench-{:x}", std::random_device()())) {
  std::filesystem::create_directory(path_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

MixedBag::MixedBag() {
  for (const auto& club : config::shipped_bag()) {
    if (club.first != golf::Club::pt) clubs_.emplace_back(club);
  }
}

std::pair<golf::Club, physics::Launch> MixedBag::next() {
  std::normal_distribution<> spread;
  auto [club, launch] = clubs_[random_() % clubs_.size()];
  launch.speed_mps *= 0.92 + 0.06 * spread(random_);
  launch.vla_deg += 1.5 * spread(random_);
  launch.hla_deg = 2 * spread(random_);
  launch.spin_rpm *= 1 + 0.1 * spread(random_);
  launch.axis_deg = 6 * spread(random_);
  return {club, launch};
}

}  // namespace loftwire::cli
