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
  static const auto stand_ins = [] {
    std::map<golf::Sport, golf::Bag> all;
    for (std::size_t index = 0; index < golf::sport_names.size(); ++index) {
      const auto sport = static_cast<golf::Sport>(index);
      if (const std::string_view file = traits_of(sport).bag_file; !file.empty()) all[sport] = read_shipped_bag(file);
    }
    return all;
  }();
  const auto found = stand_ins.find(golf::sport_of(ball));
  return found == stand_ins.end() ? shipped_bag(preset) : found->second;
}

}  // namespace loftwire::config
