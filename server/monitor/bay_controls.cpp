#include "server/monitor/bay_controls.hpp"

#include <algorithm>
#include <cmath>

#include "config/shipped.hpp"

namespace loftwire::server {
namespace {

constexpr std::chrono::milliseconds first_repeat_delay{400};
constexpr std::chrono::milliseconds repeat_interval{150};
/// About six seconds' worth, in case a button's release is never sent.
constexpr int max_repeats = 40;

bool is_putting(const golf::BaySetup& setup) { return setup.club == golf::Club::pt; }

void turn_aim(golf::BaySetup& setup, int steps) {
  setup.aim_deg = std::remainder(setup.aim_deg + steps * (is_putting(setup) ? 0.5 : 1), 360);
}

void move_target(golf::BaySetup& setup, int steps) {
  const double step_m = is_putting(setup) ? physics::units::foot : 5 * physics::units::yard;
  setup.target_m = std::clamp(setup.target_m + steps * step_m, golf::min_target_m, golf::max_target_m);
}

void step_own_club(golf::BaySetup& setup, bool longer) {
  std::vector<golf::OwnClub> bag = setup.own_clubs();
  std::ranges::stable_sort(bag, {}, &golf::OwnClub::kind);
  const golf::OwnClub* in_use = golf::club_of_kind(bag, setup.club, setup.club_label);
  const std::ptrdiff_t place = in_use != nullptr
                                   ? in_use - bag.data()
                                   : std::ranges::lower_bound(bag, setup.club, {}, &golf::OwnClub::kind) - bag.begin();
  const std::ptrdiff_t next = longer ? place - 1 : place + (in_use != nullptr ? 1 : 0);
  if (next < 0 || next >= std::ssize(bag)) return;
  setup.club = bag[next].kind;
  setup.club_label = bag[next].details.label;
}

/// The next club in the player's own bag, or else in the bay's. At either end of the bag the club stays.
void step_club(golf::BaySetup& setup, bool longer) {
  if (!setup.own_clubs().empty()) return step_own_club(setup, longer);
  const golf::Bag& bag = config::bag_for(setup.bag, *setup.conditions.ball);
  const auto not_longer = bag.lower_bound(setup.club);
  const auto shorter = bag.upper_bound(setup.club);
  if (longer && not_longer != bag.begin()) setup.club = std::prev(not_longer)->first;
  if (!longer && shorter != bag.end()) setup.club = shorter->first;
}

/// A button does not say whose drop it is. It is for whoever played last, and so is refused once the turn has passed.
golf::Drop drop_by_button(const golf::Bay& bay, golf::DropKind kind) {
  if (!bay.round || !bay.round->last()) return {kind};
  const int player = bay.round->last()->player;
  const std::vector<golf::DropOption>& drops = bay.round->state().now.cards.at(player).drops;
  const bool is_free = kind == golf::DropKind::lateral && !drops.empty() && drops.front().kind == golf::DropKind::free;
  return {is_free ? golf::DropKind::free : kind, player};
}

}  // namespace

BayControls::BayControls(const MonitorServices& services, const BayMembership& membership,
                         std::function<void(const std::string&)> on_refused)
    : services_(services),
      membership_(membership),
      on_refused_(std::move(on_refused)),
      repeat_timer_(services.loop, [this] { repeat(); }) {
  alive_.begin();
}

void BayControls::choose_club(golf::Club club) {
  change_setting("club", [club](golf::BaySetup& setup) { setup.club = club; });
}

void BayControls::use(const formats::Button& button) {
  using Action = formats::Button::Action;
  if (button.action != Action::release || button.command == held_) repeat_timer_.set(std::nullopt);
  if (button.action == Action::release) return;
  press(button.command);
  if (button.action != Action::hold || button.command > Command::target_nearer) return;
  held_ = button.command;
  repeats_left_ = max_repeats;
  repeat_timer_.set(Clock::now() + first_repeat_delay);
}

void BayControls::repeat() {
  if (--repeats_left_ > 0) repeat_timer_.set(Clock::now() + repeat_interval);
  if (membership_.bay()) press(held_);
}

void BayControls::press(Command command) {
  using golf::BaySetup;
  switch (command) {
    case Command::aim_left: return change_setting("aim_deg", [](BaySetup& setup) { turn_aim(setup, -1); });
    case Command::aim_right: return change_setting("aim_deg", [](BaySetup& setup) { turn_aim(setup, 1); });
    case Command::target_farther: return change_setting("target_m", [](BaySetup& setup) { move_target(setup, 1); });
    case Command::target_nearer: return change_setting("target_m", [](BaySetup& setup) { move_target(setup, -1); });
    case Command::longer_club: return change_setting("club", [](BaySetup& setup) { step_club(setup, true); });
    case Command::shorter_club: return change_setting("club", [](BaySetup& setup) { step_club(setup, false); });
    case Command::mulligan: return act_in_round(golf::Mulligan{});
    case Command::drop:
      return act_in_round(drop_by_button(services_.bays.at(*membership_.bay()), golf::DropKind::lateral));
    case Command::rehit:
      return act_in_round(drop_by_button(services_.bays.at(*membership_.bay()), golf::DropKind::stroke_and_distance));
  }
}

void BayControls::act_in_round(const golf::RoundAction& action) {
  refusing_to(refusal(), [&, bay = *membership_.bay()] {
    services_.round_commands.change_in_bay({.bay = bay}, bay, {action}, {[](const golf::Bay& /*bay*/) {}, refusal()});
  })();
}

void BayControls::change_setting(const std::string& key, const std::function<void(golf::BaySetup&)>& change) {
  const auto in_turn = [&bays = services_.bays, id = *membership_.bay(), key, change] {
    const golf::Bay& bay = bays.at(id);
    const auto lock = std::ranges::find(bay.locked, key, &golf::LockedSetting::key);
    if (lock != bay.locked.end()) throw Error(ErrorKind::conflict, std::string(lock->reason));
    golf::BaySetup setup = bay.setup;
    change(setup);
    golf::SetupChanges changes(setup, {key, "club_label"});
    changes.drop_same_as(bay.setup);
    if (!changes.empty()) bays.change_setup(id, changes);
  };
  refusing_to(refusal(), [&] {
    services_.pipeline.run_between_shots(whatever_the_booking, *membership_.bay(), refusal(), in_turn);
  })();
}

Refuse BayControls::refusal() const {
  return alive_.guard([this](const Error& error) { on_refused_(error.what()); });
}

}  // namespace loftwire::server
