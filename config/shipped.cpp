#include "config/shipped.hpp"

#include <algorithm>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "config/embedded.hpp"
#include "protocol/json/launch.hpp"

namespace loftwire::config {
namespace {

play::Bag read_shipped_bag(std::string_view name) {
  const protocol::Json file = protocol::parse_json(shipped_file("data/bags/" + std::string(name) + ".json"));
  play::Bag bag;
  for (const auto& club : file.at("clubs").items()) {
    bag[play::parse_club(club.key()).value()] = protocol::read_launch(club.value()).launch;
  }
  return bag;
}

}  // namespace

std::string_view shipped_file(std::string_view name) {
  for (const EmbeddedFile& file : shipped_files()) {
    if (file.name == name) return file.bytes;
  }
  throw std::logic_error("the build did not embed " + std::string(name));
}

const play::Bag& shipped_bag(play::BagPreset preset) {
  static const auto bags = [] {
    std::array<play::Bag, play::bag_preset_names.size()> all;
    std::ranges::transform(play::bag_preset_names, all.begin(), read_shipped_bag);
    return all;
  }();
  return bags.at(static_cast<std::size_t>(preset));
}

const play::Bag& bag_for(play::BagPreset preset, const physics::BallProfile& ball) {
  static const play::Bag kicks = read_shipped_bag("kicks");
  return ball.inflated ? kicks : shipped_bag(preset);
}

}  // namespace loftwire::config
