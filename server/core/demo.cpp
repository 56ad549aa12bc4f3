#include "server/core/demo.hpp"

#include <spdlog/spdlog.h>

#include "server/core/club_tables.hpp"

namespace loftwire::server {
namespace {

constexpr const char* demo_player = "Computer";
constexpr double look_again_s = 1;
constexpr double after_a_person_s = 30;
constexpr double scorecard_pauses = 2;  // How many more pauses it leaves between holes.

}  // namespace

Demo::Demo(const config::Settings& settings, std::shared_ptr<const golf::Course> course, Scheduler& scheduler,
           Workers& workers, BayRegistry& bays, ActivityRegistry& activities, ShotPipeline& pipeline)
    : settings_(settings),
      course_(std::move(course)),
      scheduler_(scheduler),
      workers_(workers),
      bays_(bays),
      activities_(activities),
      pipeline_(pipeline),
      player_(std::make_shared<golf::ComputerPlayer>(settings.demo.seed)),
      random_(settings.demo.seed),
      alarm_(scheduler.make_alarm([this] { take_turn(); })) {
  if (!settings.demo.on) return;
  for (const golf::Bay* bay : bays.all()) last_seen_ = std::max(last_seen_, bay->last ? bay->last->shot.id : 0);
  rest_for(0);
}

void Demo::stop() {
  stopped_ = true;
  alarm_->set(std::nullopt);
}

void Demo::rest_for(double seconds) {
  if (!stopped_) alarm_->set(scheduler_.now() + server::seconds(seconds));
}

void Demo::take_turn() {
  if (bays_.all().empty()) {
    bays_.open("demo");
    bays_.refresh("demo");
  }
  const golf::Bay& bay = *bays_.all().front();
  if (!pipeline_.is_idle(bay.id)) return rest_for(look_again_s);

  const std::shared_ptr<RoundActivity> round = activities_.round_in(bay.id);
  const bool own_round = round && round->is_demo();
  const bool person_hit = bay.last && bay.last->shot.id > std::exchange(last_seen_, bay.last->shot.id);
  const bool their_game = (bay.activity && !own_round) || bay.tenancy.booked_until;
  if (person_hit || their_game || bay.monitor.connections > 0) {
    if (own_round) activities_.end_round(bay.id);
    if (!std::exchange(standing_aside_, true)) spdlog::info("the demo waits while people play in bay {}", bay.id);
    return rest_for(person_hit ? after_a_person_s : look_again_s);
  }
  standing_aside_ = false;
  if (course_ && !(bay.round && bay.round->turn())) return start_round(bay);
  choose_stroke(bay);
}

void Demo::start_round(const golf::Bay& bay) {
  const golf::RoundPlan plan{.players = {{demo_player}},
                             .max_wind_mps = 4,
                             .seed = static_cast<int>(random_() % 1000),
                             .footgolf = golf::traits_of(*bay.setup.conditions.ball).plays_footgolf};
  activities_.start_round({bay.id}, golf::Round(course_, plan), /*demo=*/true);
  rest_for(settings_.demo.pause_s);
}

void Demo::choose_stroke(golf::Bay bay) {
  if (bay.round) {
    bay.setup.aim_deg = bay.round->turn()->aim_deg;
  } else {
    // One of the targets within the bag's reach, or the bay's own.
    const double reach_m = standard_tables(bay.setup).ranges().front().total_m;
    std::vector<physics::Circle> targets = settings_.range.targets;
    std::erase_if(targets, [&](const physics::Circle& target) { return distance({}, target.centre) > 1.15 * reach_m; });
    if (!targets.empty()) {
      const physics::Point target = targets[random_() % targets.size()].centre;
      bay.setup.target_m = distance({}, target);
      bay.setup.aim_deg = bearing_deg({}, target);
    }
  }
  // The posted task runs only while the I/O thread does, and so while this object lives.
  workers_.submit(Workers::Priority::background,
                  [this, &scheduler = scheduler_, player = player_, bay = std::move(bay)] {
                    const auto tables = tables_for(bay, bay.round && bay.round->turn()->on_green());
                    const golf::ChosenShot stroke = bay.round ? player->play(*bay.round, *tables, bay.setup.conditions)
                                                              : player->practise(bay.setup.target_m, *tables);
                    scheduler.post([this, bay, stroke] { hit(bay, stroke); });
                  });
}

void Demo::hit(const golf::Bay& bay, const golf::ChosenShot& stroke) {
  const golf::Bay* now = bays_.find(bay.id);
  const bool unchanged = now != nullptr && now->round == bay.round && now->activity == bay.activity;
  if (stopped_ || !unchanged || !pipeline_.is_idle(bay.id) || pipeline_.obstacle(bay.id)) return rest_for(look_again_s);
  const auto on_flown = [this, now](const std::shared_ptr<const Flight>& flight) {
    last_seen_ = flight->shot.id;
    const std::optional<golf::Turn> next = now->round ? now->round->turn() : std::nullopt;
    const bool hole_over = now->round && (!next || next->stroke == 1);
    rest_for(flight->trajectory.duration() + settings_.demo.pause_s * (hole_over ? 1 + scorecard_pauses : 1));
  };
  const golf::SetupChanges choices({.player = demo_player, .club = stroke.club, .aim_deg = bay.setup.aim_deg},
                                   {"player", "club", "aim_deg", "ball_label", "tags"});
  pipeline_.submit({.bay = bay.id, .strike = {stroke.launch}, .source = ShotSource::demo, .for_this_shot = choices},
                   {.on_flown = on_flown});
}

}  // namespace loftwire::server
