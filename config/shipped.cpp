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

const play::Bag& shipped_bag() {
  static const play::Bag bag = [] {
    const protocol::Json file = protocol::parse_json(shipped_file("data/bags/tour.json"));
    play::Bag clubs;
    for (const auto& club : file.at("clubs").items()) {
      clubs[play::parse_club(club.key()).value()] = protocol::read_launch(club.value()).launch;
    }
    return clubs;
  }();
  return bag;
}

}  // namespace loftwire::config
