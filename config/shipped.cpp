#include "config/shipped.hpp"

#include <stdexcept>

#include <nlohmann/json.hpp>

#include "config/embedded.hpp"
#include "protocol/json/launch.hpp"

namespace loftwire::config {

std::string_view shipped_file(std::string_view name) {
  for (const EmbeddedFile& file : shipped_files()) {
    if (file.name == name) return file.bytes;
  }
  throw std::logic_error("the build did not embed " + std::string(name));
}

const play::Bag& shipped_bag(play::BagPreset preset) {
  static const auto bags = [] {
    std::array<play::Bag, play::bag_preset_names.size()> all;
    for (std::size_t i = 0; i < all.size(); ++i) {
      const std::string path = "data/bags/" + std::string(play::bag_preset_names.at(i)) + ".json";
      const protocol::Json file = protocol::parse_json(shipped_file(path));
      for (const auto& club : file.at("clubs").items()) {
        all.at(i)[play::parse_club(club.key()).value()] = protocol::read_launch(club.value()).launch;
      }
    }
    return all;
  }();
  return bags.at(static_cast<std::size_t>(preset));
}

}  // namespace loftwire::config
