#include "server/golf/rounds.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "protocol/json/round.hpp"
#include "server/golf/club_tables.hpp"
#include "server/golf/loan.hpp"

namespace loftwire::server {
namespace {

bool is_same_stroke(const std::optional<play::Turn>& a, const std::optional<play::Turn>& b) {
  return a && b && a->golfer.name == b->golfer.name && a->stroke == b->stroke && a->pos == b->pos && a->pin == b->pin;
}

play::BaySetup set_up_for(const play::Turn& turn, play::BaySetup setup) {
  setup.player = turn.golfer.name;
  setup.hand = turn.golfer.hand;
  setup.club = standard_tables(setup).club_for(distance({turn.pos.x, turn.pos.z}, turn.aim_point), turn.lie);
  setup.target_m = std::clamp(turn.to_pin_m, play::min_target_m, play::max_target_m);
  setup.aim_deg = turn.aim_deg;
  return setup;
}

}  // namespace

Rounds::Rounds(Venue& venue, CourseLibrary& courses, Store& store)
    : roster_(venue.roster()), journal_(venue.journal()) {
  std::vector<Saved> all;
  for (sqlite::Rows rows = store.database().query("SELECT bay, course, json, stroke FROM rounds"); rows.next();) {
    all.push_back({rows.bytes(), rows.bytes(), rows.bytes(), rows.integer()});
  }
  for (const Saved& saved : all) {
    try {
      restore(saved, courses, store);
    } catch (const protocol::InputError& error) {
      spdlog::warn("the round in bay {} cannot be taken up again: {}", saved.bay, error.what());
    }
  }
}

void Rounds::restore(const Saved& row, CourseLibrary& courses, Store& store) {
  const auto& [bay, course, json, stroke] = row;
  protocol::Json saved = protocol::parse_json(json);
  if (!saved.is_object()) throw protocol::InputError("it is damaged");
  play::Round round = protocol::restored_round(saved["round"], courses.find(store, course));
  Roster::Entry& entry = roster_.open(bay);
  rounds_[bay] = {protocol::to_text(saved["borrowed"])};
  if (saved["demo"] == true) return end(bay);
  roster_.set_referee(bay, this);
  entry.bay.round = std::make_shared<play::Round>(round);

  // The server was killed between a stroke and its result. If the shot was saved, it may have been acknowledged.
  const std::optional<play::Record> hit = store.find(stroke, /*even_if_deleted=*/true);
  if (!hit || !round.turn()) return;
  round.record(hit->shot, play::fly(hit->shot));
  move_on(bay, std::move(round), entry.bay.setup);
}

void Rounds::start(const std::string& bay, play::Round round, Kind kind) {
  play::BaySetup setup = roster_.at(bay).bay.setup;
  std::vector<std::string> keys{"player", "hand", "club", "target_m", "aim_deg"};
  if (round.wind()) keys.emplace_back("wind");
  rounds_[bay] = {borrow(setup, keys), kind};
  setup.conditions.wind = round.wind().value_or(setup.conditions.wind);
  roster_.set_referee(bay, this);
  move_on(bay, std::move(round), std::move(setup));
}

void Rounds::act(const std::string& bay, const play::RoundAction& action) {
  const play::Bay& here = roster_.at(bay).bay;
  if (!here.round) throw play::RuleError("this bay is not playing a round");
  play::Round round = *here.round;
  round.act(action);
  move_on(bay, std::move(round), here.setup);
}

void Rounds::end(const std::string& bay) {
  const auto ended = rounds_.extract(bay);
  if (!ended) return;
  give_back(roster_, bay, ended.mapped().borrowed);
  journal_.write([bay](Store& store) { store.database().run("DELETE FROM rounds WHERE bay = ?", {bay}); });
}

bool Rounds::in_play(const std::string& course) const {
  return std::any_of(rounds_.begin(), rounds_.end(),
                     [&](const auto& entry) { return roster_.find(entry.first)->round->course().id() == course; });
}

void Rounds::prepare(play::Shot& shot) {
  const play::Bay& here = roster_.at(shot.bay).bay;
  if (!here.round->turn()) {
    // A shot after the last putt is not turned away: it takes the bay back to the range.
    end(here.id);
    shot = play::make_shot(here.id, here.setup, shot.strike, shot.id, shot.time);
    return;
  }
  here.round->prepare(shot);
  rounds_.at(shot.bay).stroke = shot.id;
  journal_.write([bay = shot.bay, id = shot.id](Store& store) {
    store.database().run("UPDATE rounds SET stroke = ? WHERE bay = ?", {id, bay});
  });
}

void Rounds::on_flight(const Flight& flight) {
  const play::Bay& here = roster_.at(flight.shot.bay).bay;
  if (rounds_.at(here.id).stroke != flight.shot.id) return;
  play::Round round = *here.round;
  round.record(flight.shot, flight.trajectory);
  move_on(here.id, std::move(round), here.setup);
}

/// The setup is saved first: if only that survives a kill, the stroke is counted again at the next start.
void Rounds::move_on(const std::string& bay, play::Round round, play::BaySetup setup) {
  play::Bay& here = roster_.at(bay).bay;
  const std::optional<play::Turn> turn = round.turn();
  // The same stroke again, as in practice, keeps the club and the aim that the player chose.
  if (turn && !(here.round && is_same_stroke(turn, here.round->turn()))) setup = set_up_for(*turn, std::move(setup));
  here.round = std::make_shared<const play::Round>(std::move(round));
  roster_.change_setup(bay, std::move(setup));

  journal_.write([bay, round = here.round, entry = rounds_.at(bay)](Store& store) {
    const protocol::Json saved{{"round", protocol::saved_round(*round)},
                               {"borrowed", protocol::parse_json(entry.borrowed)},
                               {"demo", entry.kind == Kind::demo}};
    const std::string json = protocol::to_text(saved);
    store.database().run("INSERT OR REPLACE INTO rounds VALUES (?, ?, ?, NULL)", {bay, round->course().id(), json});
  });
}

}  // namespace loftwire::server
