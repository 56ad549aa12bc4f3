#include "server/store/version_1_rounds.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "config/balls.hpp"
#include "protocol/json/round.hpp"
#include "protocol/json/setup.hpp"
#include "server/store/activity_table.hpp"
#include "server/store/saved_setup.hpp"
#include "server/store/shot_row.hpp"

namespace loftwire::server {
namespace {

struct Version1Round {
  std::string bay;
  std::string course;
  std::string json;     ///< The round, and under "borrowed" what the bay's settings were before it.
  golf::ShotId stroke;  ///< A shot that was hit, and that `json` does not count yet.
};

class Version1Setups {
 public:
  Version1Setups(Store& store, const config::Settings& settings)
      : settings_(settings), balls_(config::balls_beside(settings.conditions.ball)), saved_(store.bay_changes()) {}

  golf::SetupChanges read(const Json& changes, const std::string& bay) const {
    return read_saved_setup(changes, balls_, bay);
  }

  golf::SetupChanges changes_of(const std::string& bay) const {
    const auto found = saved_.find(bay);
    return found == saved_.end() ? golf::SetupChanges() : read(Json::parse(found->second, nullptr, false), bay);
  }

  /// What the bay would have if it had changed nothing.
  golf::BaySetup base_of(const std::string& bay) const {
    golf::BaySetup base = changes_of(venue_id).applied_to({.bag = settings_.bag, .conditions = settings_.conditions});
    const auto named = std::ranges::find(settings_.bays.plan.named, bay, &golf::NamedBay::id);
    if (named != settings_.bays.plan.named.end()) {
      base.player = named->player;
      base.hand = named->hand;
    }
    return base;
  }

 private:
  const config::Settings& settings_;
  std::vector<config::Ball> balls_;
  std::map<std::string, std::string> saved_;
};

void adopt_round(Store& store, CourseLibrary& courses, const Version1Setups& setups, const Version1Round& old) {
  const Json saved = parse_json(old.json);
  golf::RoundLog log(protocol::restored_round(saved.at("round"), courses.find(store, old.course)));

  golf::SetupChanges own = setups.changes_of(old.bay);
  golf::SetupChanges choices(own.applied_to({}), {"club", "target_m", "aim_deg"});
  own.merge(setups.read(saved.at("borrowed"), old.bay));
  own.drop_same_as(setups.base_of(old.bay));

  // The server was killed between a stroke and its result. If the shot was saved, it may have been acknowledged.
  const std::optional<golf::Record> hit = store.find(old.stroke, /*even_if_deleted=*/true);
  if (hit && !log.now()->finished()) {
    log.add(log.now()->judge(hit->shot, golf::fly(hit->shot)));
    choices = {};
  }
  if (log.now()->finished()) choices = {};

  const SavedRound round{.status = {.id = last_activity_id(store, golf::ActivityKind::round) + 1,
                                    .bays = {{old.bay}},
                                    .times = {std::chrono::system_clock::now()},
                                    .undo = log.last_event_text()},
                         .demo = saved.value("demo", false),
                         .start = log.start(),
                         .log = {0, log.events()},
                         .choices = {choices},
                         .now = log.now()};
  store.transact([&] {
    write_round_row(store, round);
    store.save_bay_changes(old.bay, own.empty() ? "" : to_text(protocol::setup_changes_json(own)));
    store.database().run("DELETE FROM rounds WHERE bay = ?", {old.bay});
  });
}

}  // namespace

void adopt_version_1_rounds(Store& store, CourseLibrary& courses, const config::Settings& settings) {
  std::vector<Version1Round> all;
  for (sqlite::Rows rows = store.database().query("SELECT bay, course, json, stroke FROM rounds"); rows.next();) {
    all.push_back({rows.bytes(), rows.bytes(), rows.bytes(), rows.integer()});
  }
  if (all.empty()) return;
  const Version1Setups setups(store, settings);
  for (const Version1Round& old : all) {
    try {
      adopt_round(store, courses, setups, old);
    } catch (const std::exception& error) {
      // If the disk is at fault, the server must not start: it would play on with the round's settings as the bay's.
      const auto* failure = dynamic_cast<const sqlite::Error*>(&error);
      if (failure != nullptr && failure->cause() == sqlite::Cause::system) throw;
      spdlog::warn("the round in bay {} cannot be taken up again: {}", old.bay, error.what());
    }
  }
}

}  // namespace loftwire::server
