#include "server/core/loan.hpp"

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "protocol/json/bay.hpp"

namespace loftwire::server {

std::string borrow(const golf::BaySetup& setup, const std::vector<std::string>& keys) {
  const Json all = protocol::setup_values(setup);
  Json parts = Json::object();
  for (const std::string& key : keys) parts[key] = all.at(key);
  return to_text(parts);
}

void give_back(BayRegistry& bay_registry, const std::string& bay, const std::string& borrowed) {
  golf::Bay& here = bay_registry.at(bay).bay;
  here.round = nullptr;
  here.game.reset();
  bay_registry.set_referee(bay, nullptr);
  golf::BaySetup setup = here.setup;
  try {
    setup = protocol::changed_setup(setup, bay_registry.setups().balls(), parse_json(borrowed));
  } catch (const InputError& error) {
    spdlog::warn("bay {} stays as it is, since its earlier setup no longer fits: {}", bay, error.what());
  }
  bay_registry.change_setup(bay, std::move(setup));
}

}  // namespace loftwire::server
