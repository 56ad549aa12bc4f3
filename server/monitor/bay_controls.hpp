#pragma once

#include <functional>

#include "golf/round/round.hpp"
#include "server/monitor/bay_membership.hpp"
#include "server/monitor/monitor_services.hpp"
#include "server/net/pending_callback.hpp"

namespace loftwire::server {

/// Carries out what a device asks of its own bay: a choice of club, and the buttons of a control box. Each waits for
/// the bay's shots so far, as the same request from a page would.
class BayControls {
 public:
  /// `on_refused` hears why a request did nothing.
  BayControls(const MonitorServices& services, const BayMembership& membership,
              std::function<void(const std::string&)> on_refused);

  void choose_club(golf::Club club);
  void use(const formats::Button& button);

 private:
  using Command = formats::Button::Command;

  void press(Command command);
  void repeat();
  /// `change` alters the setting of that key in the bay's setup as it is when its turn comes.
  void change_setting(const std::string& key, const std::function<void(golf::BaySetup&)>& change);
  void act_in_round(const golf::RoundAction& action);
  Refuse refusal() const;

  const MonitorServices& services_;
  const BayMembership& membership_;
  std::function<void(const std::string&)> on_refused_;
  Command held_ = Command::aim_left;
  int repeats_left_ = 0;
  Timer repeat_timer_;
  PendingCallback alive_;
};

}  // namespace loftwire::server
