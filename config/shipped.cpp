#include "config/shipped.hpp"

#include <algorithm>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "config/embedded.hpp"
#include "formats/json/launch.hpp"

namespace loftwire::config {
namespace {

golf::Bag read_shipped_bag(std::string_view name) {
  const Json file = parse_json(shipped_file("data/bags/" + std::string(name) + ".json"));
  golf::Bag bag;
  for (const auto& club : file.at("clubs").items()) {
    bag[golf::parse_club(club.key()).value()] = formats::read_launch(club.value()).launch;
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

const golf::Bag& shipped_bag(golf::BagPreset preset) {
  static const auto bags = [] {
    std::array<golf::Bag, golf::bag_preset_names.size()> all;
    std::ranges::transform(golf::bag_preset_names, all.begin(), read_shipped_bag);
    return all;
  }();
  return bags.at(static_cast<std::size_t>(preset));
}

const golf::Bag& bag_for(golf::BagPreset preset, const physics::BallProfile& ball) {
  static const golf::Bag kicks = read_shipped_bag("kicks");
  return ball.inflated ? kicks : shipped_bag(preset);
}

}  // namespace loftwire::config
