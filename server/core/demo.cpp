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

Demo::Demo(const config::Settings& settings, EventLoop& loop, WorkerPool& pool, Venue& venue, Golf& golf, Store& store)
    : settings_(settings),
      loop_(loop),
      pool_(pool),
      venue_(venue),
      golf_(golf),
      random_(settings.demo.seed),
      timer_(loop, [this] { take_turn(); }) {
  if (!settings.demo.on) return;
  if (!settings.demo.course.empty()) {
    course_ = golf.courses.find(store, settings.demo.course);
  }
  player_ = std::make_shared<golf::ComputerPlayer>(settings.demo.seed);
  last_seen_ = store.last_played_id();
  rest_for(0);
}

void Demo::stop() {
  stopped_ = true;
  timer_.set(std::nullopt);
}

void Demo::rest_for(double seconds) {
  if (!stopped_) timer_.set(Clock::now() + server::seconds(seconds));
}

void Demo::take_turn() {
  if (venue_.bays().empty()) venue_.bay_registry().change_setup("demo", venue_.bay_registry().open("demo").bay.setup);
  const golf::Bay& bay = *venue_.bays().front();
  if (venue_.awaits_flight(bay.id)) return rest_for(look_again_s);

  const bool person_hit = bay.last && bay.last->shot.id > std::exchange(last_seen_, bay.last->shot.id);
  const bool their_game = bay.game || (bay.round && !golf_.rounds.is_demo(bay.id));
  if (person_hit || their_game || bay.monitor.connections > 0) {
    if (golf_.rounds.is_demo(bay.id)) golf_.rounds.end(bay.id);
    if (!std::exchange(standing_aside_, true)) spdlog::info("the demo waits while people play in bay {}", bay.id);
    return rest_for(person_hit ? after_a_person_s : look_again_s);
  }
  standing_aside_ = false;
  if (course_ && !(bay.round && bay.round->turn())) return start_round(bay);
  choose_stroke(bay);
}

void Demo::start_round(const golf::Bay& bay) {
  golf_.rounds.end(bay.id);
  const golf::RoundPlan plan{.players = {{demo_player}},
                             .max_wind_mps = 4,
                             .seed = static_cast<int>(random_() % 1000),
                             .footgolf = bay.setup.conditions.ball->inflated};
  golf_.rounds.start(bay.id, golf::Round(course_, plan), Rounds::Kind::demo);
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
  // The posted task runs only while the loop does, and so while this object lives.
  pool_.submit(WorkerPool::Priority::background, [this, &loop = loop_, player = player_, bay = std::move(bay)] {
    const auto tables = tables_for(bay, bay.round && bay.round->turn()->on_green());
    const golf::Stroke stroke = bay.round ? player->play(*bay.round, *tables, bay.setup.conditions)
                                          : player->practise(bay.setup.target_m, *tables);
    loop.post([this, bay, stroke] { hit(bay, stroke); });
  });
}

void Demo::hit(const golf::Bay& bay, const golf::Stroke& stroke) {
  const golf::Bay* now = venue_.bay_registry().find(bay.id);
  const bool unchanged = now != nullptr && now->round == bay.round && !now->game && !venue_.awaits_flight(bay.id);
  if (stopped_ || !unchanged || !venue_.queue().has_room()) return rest_for(look_again_s);
  const Source source{
      .kind = ShotSource::demo, .club = stroke.club, .player = demo_player, .aim_deg = bay.setup.aim_deg};
  venue_.play(bay.id, {stroke.launch}, source, [this, now](const std::shared_ptr<const Flight>& flight) {
    last_seen_ = flight->shot.id;
    const std::optional<golf::Turn> next = now->round ? now->round->turn() : std::nullopt;
    const bool hole_over = now->round && (!next || next->stroke == 1);
    rest_for(flight->trajectory.duration() + settings_.demo.pause_s * (hole_over ? 1 + scorecard_pauses : 1));
  });
}

}  // namespace loftwire::server
