#include "server/core/rounds.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "protocol/json/round.hpp"
#include "server/core/club_tables.hpp"
#include "server/core/loan.hpp"

namespace loftwire::server {
namespace {

bool is_same_stroke(const std::optional<golf::Turn>& a, const std::optional<golf::Turn>& b) {
  return a && b && a->golfer.name == b->golfer.name && a->stroke == b->stroke && a->pos == b->pos && a->pin == b->pin;
}

golf::BaySetup set_up_for(const golf::Turn& turn, golf::BaySetup setup) {
  setup.player = turn.golfer.name;
  setup.hand = turn.golfer.hand;
  setup.club = standard_tables(setup).club_for(distance({turn.pos.x, turn.pos.z}, turn.aim_point), turn.lie);
  setup.target_m = std::clamp(turn.to_pin_m, golf::min_target_m, golf::max_target_m);
  setup.aim_deg = turn.aim_deg;
  return setup;
}

}  // namespace

Rounds::Rounds(Venue& venue, CourseLibrary& courses, Store& store)
    : bay_registry_(venue.bay_registry()), store_writer_(venue.store_writer()) {
  std::vector<Saved> all;
  for (sqlite::Rows rows = store.database().query("SELECT bay, course, json, stroke FROM rounds"); rows.next();) {
    all.push_back({rows.bytes(), rows.bytes(), rows.bytes(), rows.integer()});
  }
  for (const Saved& saved : all) {
    try {
      restore(saved, courses, store);
    } catch (const InputError& error) {
      spdlog::warn("the round in bay {} cannot be taken up again: {}", saved.bay, error.what());
    }
  }
}

void Rounds::restore(const Saved& row, CourseLibrary& courses, Store& store) {
  const auto& [bay, course, json, stroke] = row;
  Json saved = parse_json(json);
  if (!saved.is_object()) throw InputError("it is damaged");
  golf::Round round = protocol::restored_round(saved["round"], courses.find(store, course));
  BayRegistry::Entry& entry = bay_registry_.open(bay);
  rounds_[bay] = {to_text(saved["borrowed"])};
  if (saved["demo"] == true) return end(bay);
  bay_registry_.set_referee(bay, this);
  entry.bay.round = std::make_shared<golf::Round>(round);

  // The server was killed between a stroke and its result. If the shot was saved, it may have been acknowledged.
  const std::optional<golf::Record> hit = store.find(stroke, /*even_if_deleted=*/true);
  if (!hit || !round.turn()) return;
  round.record(hit->shot, golf::fly(hit->shot));
  move_on(bay, std::move(round), entry.bay.setup);
}

void Rounds::start(const std::string& bay, golf::Round round, Kind kind) {
  golf::BaySetup setup = bay_registry_.at(bay).bay.setup;
  std::vector<std::string> keys{"player", "hand", "club", "target_m", "aim_deg"};
  if (round.wind()) keys.emplace_back("wind");
  rounds_[bay] = {borrow(setup, keys), kind};
  setup.conditions.wind = round.wind().value_or(setup.conditions.wind);
  bay_registry_.set_referee(bay, this);
  move_on(bay, std::move(round), std::move(setup));
}

void Rounds::act(const std::string& bay, const golf::RoundAction& action) {
  const golf::Bay& here = bay_registry_.at(bay).bay;
  if (!here.round) throw golf::RuleError("this bay is not playing a round");
  golf::Round round = *here.round;
  round.act(action);
  move_on(bay, std::move(round), here.setup);
}

void Rounds::end(const std::string& bay) {
  const auto ended = rounds_.extract(bay);
  if (!ended) return;
  give_back(bay_registry_, bay, ended.mapped().borrowed);
  store_writer_.write([bay](Store& store) { store.database().run("DELETE FROM rounds WHERE bay = ?", {bay}); });
}

bool Rounds::in_play(const std::string& course) const {
  return std::any_of(rounds_.begin(), rounds_.end(), [&](const auto& entry) {
    return bay_registry_.find(entry.first)->round->course().id() == course;
  });
}

void Rounds::prepare(golf::Shot& shot) {
  const golf::Bay& here = bay_registry_.at(shot.bay).bay;
  if (!here.round->turn()) {
    // A shot after the last putt is not turned away: it takes the bay back to the range.
    end(here.id);
    shot = golf::make_shot(here.id, here.setup, shot.strike, shot.id, shot.time);
    return;
  }
  here.round->prepare(shot);
  rounds_.at(shot.bay).stroke = shot.id;
  store_writer_.write([bay = shot.bay, id = shot.id](Store& store) {
    store.database().run("UPDATE rounds SET stroke = ? WHERE bay = ?", {id, bay});
  });
}

void Rounds::on_flight(const Flight& flight) {
  const golf::Bay& here = bay_registry_.at(flight.shot.bay).bay;
  if (rounds_.at(here.id).stroke != flight.shot.id) return;
  golf::Round round = *here.round;
  round.record(flight.shot, flight.trajectory);
  move_on(here.id, std::move(round), here.setup);
}

/// The setup is saved first: if only that survives a kill, the stroke is counted again at the next start.
void Rounds::move_on(const std::string& bay, golf::Round round, golf::BaySetup setup) {
  golf::Bay& here = bay_registry_.at(bay).bay;
  const std::optional<golf::Turn> turn = round.turn();
  // The same stroke again, as in practice, keeps the club and the aim that the player chose.
  if (turn && !(here.round && is_same_stroke(turn, here.round->turn()))) setup = set_up_for(*turn, std::move(setup));
  here.round = std::make_shared<const golf::Round>(std::move(round));
  bay_registry_.change_setup(bay, std::move(setup));

  store_writer_.write([bay, round = here.round, entry = rounds_.at(bay)](Store& store) {
    const Json saved{{"round", protocol::saved_round(*round)},
                     {"borrowed", parse_json(entry.borrowed)},
                     {"demo", entry.kind == Kind::demo}};
    const std::string json = to_text(saved);
    store.database().run("INSERT OR REPLACE INTO rounds VALUES (?, ?, ?, NULL)", {bay, round->course().id(), json});
  });
}

}  // namespace loftwire::server
