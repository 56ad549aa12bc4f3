#include "server/golf/loan.hpp"

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "protocol/json/bay.hpp"

namespace loftwire::server {

std::string borrow(const play::BaySetup& setup, const std::vector<std::string>& keys) {
  const protocol::Json all = protocol::setup_values(setup);
  protocol::Json parts = protocol::Json::object();
  for (const std::string& key : keys) parts[key] = all.at(key);
  return protocol::to_text(parts);
}

void give_back(Roster& roster, const std::string& bay, const std::string& borrowed) {
  play::Bay& here = roster.at(bay).bay;
  here.round = nullptr;
  here.game.reset();
  roster.set_referee(bay, nullptr);
  play::BaySetup setup = here.setup;
  try {
    setup = protocol::changed_setup(setup, roster.setups().balls(), protocol::parse_json(borrowed));
  } catch (const protocol::InputError& error) {
    spdlog::warn("bay {} stays as it is, since its earlier setup no longer fits: {}", bay, error.what());
  }
  roster.change_setup(bay, std::move(setup));
}

}  // namespace loftwire::server
