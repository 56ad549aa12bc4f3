#include "server/store/saved_setup.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "base/error.hpp"
#include "protocol/json/setup.hpp"

namespace loftwire::server {

golf::SetupChanges read_saved_setup(Json saved, formats::Balls balls, const std::string& owner) {
  // A ball that has left the settings must not take the player's name and the rest with it.
  const Json::json_pointer ball("/ball/profile");
  const auto is_chosen = [&](const auto& known) { return saved[ball] == known->name; };
  if (saved.contains(ball) && std::ranges::none_of(balls, is_chosen)) saved["ball"].erase("profile");
  try {
    return protocol::read_setup_changes(saved, balls);
  } catch (const InputError& error) {
    spdlog::warn("what was saved for bay \"{}\" no longer fits, and is passed over: {}", owner, error.what());
    return {};
  }
}

}  // namespace loftwire::server
