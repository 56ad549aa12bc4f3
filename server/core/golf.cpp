#include "server/core/golf.hpp"

#include <random>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "protocol/json/game.hpp"
#include "protocol/json/round.hpp"
#include "protocol/json/swing.hpp"
#include "server/core/club_tables.hpp"

namespace loftwire::server {
namespace {

constexpr int max_swings_waiting = 256;

}  // namespace

Golf::Golf(const config::Settings& settings, EventLoop& loop, WorkerPool& pool, FanOut& fan_out, Venue& venue,
           StoreJobs& store_jobs, Controls& controls, CourseLibrary& library, Store& store)
    : courses(library),
      rounds(venue, courses, store),
      games(venue.bay_registry(), fan_out),
      settings_(settings),
      loop_(loop),
      pool_(pool),
      venue_(venue),
      store_jobs_(store_jobs),
      controls_(controls) {}

void Golf::start_round(const Rights& rights, const std::string& bay, const Json& body, Done done,
                       StoreJobs::Refuse refuse) {
  rights.require_control_of(bay);
  const golf::BaySetup& setup = controls_.bay(bay).setup;
  const protocol::RoundRequest request =
      protocol::read_round_request(body, {.players = {{setup.player, setup.hand}},
                                          .seed = static_cast<int>(std::random_device()() % 1'000'000),
                                          .footgolf = setup.conditions.ball->inflated});
  const auto job = [=, this, &library = courses, done = std::move(done), setup = setup](Store& store) {
    standard_tables(setup);  // So that the I/O thread finds them built.
    const golf::Round round = golf::Round(library.find(store, request.course), request.plan);
    const auto start = [=, this] {
      rounds.end(controls_.bay(bay).id);
      games.leave(bay);
      rounds.start(bay, round);
      done();
    };
    return [=, this] { controls_.between_shots(bay, start, refuse); };
  };
  store_jobs_.ask(job, std::move(refuse));
}

void Golf::change_round(const Rights& rights, const std::string& bay, const Json& body, Done done,
                        StoreJobs::Refuse refuse) {
  rights.require_control_of(bay);
  const auto change = [this, bay, done = std::move(done), action = protocol::read_round_action(body)] {
    rounds.act(controls_.bay(bay).id, action);
    done();
  };
  controls_.between_shots(bay, change, std::move(refuse));
}

void Golf::end_round(const Rights& rights, const std::string& bay, Done done, StoreJobs::Refuse refuse) {
  rights.require_control_of(bay);
  const auto end = [this, bay, done = std::move(done)] {
    rounds.end(controls_.bay(bay).id);
    done();
  };
  controls_.between_shots(bay, end, std::move(refuse));
}

void Golf::command_round(const Rights& rights, const std::string& bay, Json body, Done done, StoreJobs::Refuse refuse) {
  const Json action = body.value("action", Json());
  if (action == "end") return end_round(rights, bay, std::move(done), std::move(refuse));
  if (action != "start") return change_round(rights, bay, body, std::move(done), std::move(refuse));
  body.erase("action");
  start_round(rights, bay, body, std::move(done), std::move(refuse));
}

int Golf::start_game(const Rights& rights, const Json& body) {
  golf::GamePlan defaults{.targets = settings_.range.targets, .conditions = venue_.bay_registry().setups().shared()};
  for (const golf::Bay* bay : venue_.bays()) {
    if (!bay->round) defaults.bays.push_back(bay->id);
  }
  // The weather that the body changes is the first bay's, so the bays are read first.
  defaults.bays = protocol::read_game_plan(body, defaults, controls_.balls()).bays;
  if (defaults.bays.empty()) throw Error(ErrorKind::conflict, "no bay is free to play a game");
  for (const std::string& bay : defaults.bays) rights.require_control_of(controls_.bay(bay).id);
  defaults.conditions = controls_.bay(defaults.bays.front()).setup.conditions;

  const golf::Game game = games.make(protocol::read_game_plan(body, defaults, controls_.balls()));
  for (const std::string& bay : game.plan().bays) {
    rounds.end(bay);
    games.leave(bay);
  }
  games.start(game);
  return game.id();
}

void Golf::require_control_of_game(const Rights& rights, int id) {
  if (!rights.bay) rights.require_control();
  for (const std::string& bay : games.find(id).plan().bays) rights.require_control_of(bay);
}

void Golf::swing(const Rights& rights, const std::string& bay, const Json& body, ShotQueue::Deliver then,
                 StoreJobs::Refuse refuse) {
  rights.require_control_of(bay);
  const golf::Bay& here = controls_.bay(bay);
  const golf::Swing swing = protocol::read_swing(body, {.club = here.setup.club});
  if (swings_waiting_ == max_swings_waiting) throw Error(ErrorKind::busy, "too many swings are waiting; try again");
  ++swings_waiting_;
  const auto hit = [=, this, then = std::move(then), refuse = std::move(refuse)](const physics::Launch& launch) {
    --swings_waiting_;
    try {
      controls_.play(rights, bay, {launch}, {.kind = ShotSource::swing, .club = swing.club}, then, refuse);
    } catch (const Error& error) {
      refuse(error);
    }
  };
  pool_.submit(WorkerPool::Priority::live, [&loop = loop_, here, swing, hit] {
    loop.post([hit, launch = tables_for(here, swing.club == golf::Club::pt)->launch_of(swing)] { hit(launch); });
  });
}

void Golf::list_clubs(const std::string& bay, std::function<void(std::string)> then) {
  pool_.submit(WorkerPool::Priority::background, [&loop = loop_, here = controls_.bay(bay), then = std::move(then)] {
    std::vector<golf::ClubRange> ranges = tables_for(here, /*putting=*/false)->ranges();
    ranges.back() = tables_for(here, /*putting=*/true)->ranges().back();
    loop.post([then, document = protocol::clubs_document(name(here.setup.bag), ranges)] { then(document); });
  });
}

}  // namespace loftwire::server
