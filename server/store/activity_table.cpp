#include "server/store/activity_table.hpp"

#include <limits>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/json_binder.hpp"
#include "golf/player.hpp"
#include "protocol/json/drill.hpp"
#include "protocol/json/game.hpp"
#include "protocol/json/round.hpp"
#include "protocol/json/setup.hpp"
#include "server/store/competition_table.hpp"
#include "server/store/saved_setup.hpp"
#include "server/store/shot_row.hpp"

namespace loftwire::server {
namespace {

using golf::ActivityId;
using golf::ActivityKind;

struct ActivityRow {
  ActivityId id;
  bool current = false;
  bool unlisted = false;
  golf::ActivityTimes times;
  Json bays;
  std::string course;
  std::int64_t deleted_course = 0;  ///< Only deleting a course sets it.
  std::int64_t conditions = 0;
  Json state;
  std::int64_t event = 0;
};

void write_activity_row(Store& store, const ActivityRow& row, const std::string& document) {
  using sqlite::Value;
  const std::string bays = to_text(row.bays);
  const std::string state = to_text(row.state);
  store.database().run(
      "INSERT INTO activities (kind, id, current, unlisted, started_ms, ended_ms, bays, course, conditions, state, "
      "document, event) VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, ''), nullif(?, 0), ?, ?, nullif(?, 0)) "
      "ON CONFLICT (kind, id) DO UPDATE SET current = excluded.current, unlisted = excluded.unlisted, "
      "ended_ms = excluded.ended_ms, bays = excluded.bays, state = excluded.state, document = excluded.document, "
      "event = excluded.event",
      {name(row.id.kind), std::int64_t{row.id.number}, std::int64_t{row.current ? 1 : 0},
       std::int64_t{row.unlisted ? 1 : 0}, milliseconds_of(row.times.started),
       row.times.ended ? Value(milliseconds_of(*row.times.ended)) : Value(nullptr), bays, row.course, row.conditions,
       state, document, row.event});
}

ActivityRow read_activity_row(Store& store, ActivityId id) {
  sqlite::Rows found = store.database().query(
      "SELECT current, unlisted, started_ms, ended_ms, bays, course, deleted_course, conditions, state "
      "FROM activities WHERE kind = ? AND id = ?",
      {name(id.kind), std::int64_t{id.number}});
  if (!found.next()) throw Error(ErrorKind::not_found, fmt::format("there is no {} {}", name(id.kind), id.number));
  // A braced list is evaluated in order, so this follows the columns.
  return {
      .id = id,
      .current = found.integer() != 0,
      .unlisted = found.integer() != 0,
      .times = {time_at(found.integer()), found.take_null() ? std::nullopt : std::optional(time_at(found.integer()))},
      .bays = parse_json(found.bytes()),
      .course = found.bytes(),
      .deleted_course = found.integer(),
      .conditions = found.integer(),
      .state = parse_json(found.bytes())};
}

template <typename Event>
void write_events(Store& store, ActivityId id, const EventsFrom<Event>& log, Json (*to_json)(Event)) {
  auto number = static_cast<std::int64_t>(log.first);
  store.database().run("DELETE FROM activity_events WHERE kind = ? AND id = ? AND number >= ?",
                       {name(id.kind), std::int64_t{id.number}, number});
  for (const Event& event : log.events) {
    const std::string json = to_text(to_json(event));
    store.database().run("INSERT INTO activity_events VALUES (?, ?, ?, ?)",
                         {name(id.kind), std::int64_t{id.number}, number++, json});
  }
}

template <typename Event>
EventsFrom<Event> read_events(Store& store, ActivityId id, Event (*from_json)(const Json&)) {
  EventsFrom<Event> log;
  sqlite::Rows rows =
      store.database().query("SELECT json FROM activity_events WHERE kind = ? AND id = ? ORDER BY number",
                             {name(id.kind), std::int64_t{id.number}});
  while (rows.next()) log.events.push_back(from_json(parse_json(rows.bytes())));
  return log;
}

/// Runs `read`, and turns whatever it finds wrong with a row into an Error that says which row it was.
template <typename Read>
auto naming_damage(ActivityId id, Read read) {
  const auto damage = [id](const std::exception& cause) {
    return Error(ErrorKind::conflict,
                 fmt::format("{} {} is damaged in the store: {}", name(id.kind), id.number, cause.what()));
  };
  try {
    return read(id);
  } catch (const InputError& error) {
    throw damage(error);
  } catch (const DamagedRow& error) {
    throw damage(error);
  } catch (const Json::exception& error) {
    throw damage(error);
  } catch (const sqlite::Error& error) {
    if (error.cause() == sqlite::Cause::damage) throw damage(error);
    throw;
  }
}

/// Nobody can open the demo's rounds, and it may play for months. The latest stays, so that no id is used again.
void remove_demo_rounds_before(Store& store, int id) {
  std::vector<int> ids;
  sqlite::Rows rows = store.database().query(
      "SELECT id FROM activities WHERE kind = 'round' AND id < ? AND unlisted AND NOT current", {std::int64_t{id}});
  while (rows.next()) ids.push_back(static_cast<int>(rows.integer()));
  for (const int old : ids) remove_activity(store, {ActivityKind::round, old});
}

}  // namespace

void write_round_row(Store& store, const SavedRound& round) {
  const golf::RoundStatus& status = round.status;
  const golf::RoundPlan& plan = round.now->state().plan;
  ActivityRow row{.id = {ActivityKind::round, status.id},
                  .current = !status.times.ended,
                  .unlisted = round.demo,
                  .times = status.times,
                  .course = round.start->course().id(),
                  .state = {{"revision", status.revision}, {"start", protocol::saved_round(*round.start)}},
                  .event = plan.is_entry() ? plan.event : 0};
  for (std::size_t group = 0; group < status.bays.size(); ++group) {
    row.bays.push_back(status.bays[group].id);
    row.state["groups"].push_back({{"present", status.bays[group].present},
                                   {"left_ms", milliseconds_of(status.bays[group].left)},
                                   {"choices", protocol::setup_changes_json(round.choices.at(group))}});
  }
  for (const golf::Card& card : round.now->state().now.cards) {
    if (!card.golfer.is_live()) continue;
    const std::string& player = card.golfer.name;
    round.demo || golf::is_stand_in_name(player) ? store.players().note(player) : store.players().note_card(player);
  }
  write_activity_row(store, row, protocol::round_document(*round.now, status));
  write_events(store, row.id, round.log, protocol::saved_round_event);
  if (round.demo && !row.current) remove_demo_rounds_before(store, status.id);
}

SavedRound read_round_row(Store& store, CourseLibrary& courses, int id) {
  return naming_damage({ActivityKind::round, id}, [&](ActivityId activity) {
    const ActivityRow row = read_activity_row(store, activity);
    const auto course = row.deleted_course == 0 ? courses.find(store, row.course)
                                                : CourseLibrary::find_deleted(store, row.course, row.deleted_course);
    SavedRound round{
        .status = {.id = id, .times = row.times, .revision = row.state.at("revision").get<int>()},
        .demo = row.unlisted,
        .start = std::make_shared<const golf::Round>(protocol::restored_round(row.state.at("start"), course)),
        .log = read_events(store, activity, protocol::restored_round_event),
        .course_deleted = row.deleted_course != 0};
    for (const Json& group : row.state.at("groups")) {
      const auto bay = row.bays.at(round.choices.size()).get<std::string>();
      round.status.bays.push_back({bay, group.at("present").get<bool>(), time_at(group.at("left_ms"))});
      round.choices.push_back(read_saved_setup(group.at("choices"), {}, bay));
    }
    if (const int event = round.start->state().plan.event; event != 0) round.event = find_competition(store, event);
    return round;
  });
}

void write_game_row(Store& store, const SavedGame& game) {
  const golf::GamePlan& plan = game.start->plan();
  Json choices = Json::array();
  for (const auto& [bay, chosen] : game.choices)
    choices.push_back(Json::array({bay, protocol::setup_changes_json(chosen)}));
  const ActivityRow row{.id = {ActivityKind::game, game.start->id()},
                        .current = !game.taken_down,
                        .times = game.times,
                        .bays = game.all_bays,
                        .conditions = store.conditions().id_of(plan.conditions),
                        .state = {{"plan", protocol::saved_game_plan(plan)},
                                  {"wind_seed", plan.conditions.wind.seed},
                                  {"choices", std::move(choices)}}};
  write_activity_row(store, row, protocol::game_document({game.now, game.times}));
  write_events(store, row.id, game.log, protocol::saved_game_event);
}

SavedGame read_game_row(Store& store, int id) {
  return naming_damage({ActivityKind::game, id}, [&](ActivityId activity) {
    const ActivityRow row = read_activity_row(store, activity);
    golf::GamePlan plan = protocol::restored_game_plan(row.state.at("plan"));
    plan.conditions = store.conditions().load(row.conditions);
    plan.conditions.wind.seed = row.state.at("wind_seed").get<int>();
    SavedGame game{.times = row.times,
                   .taken_down = !row.current,
                   .start = std::make_shared<const golf::Game>(id, std::move(plan)),
                   .log = read_events(store, activity, protocol::restored_game_event)};
    for (const Json& entry : row.state.at("choices")) {
      const auto bay = entry.at(0).get<std::string>();
      game.choices[bay] = read_saved_setup(entry.at(1), {}, bay);
    }
    return game;
  });
}

void write_drill_row(Store& store, const golf::Drill& drill) {
  store.players().note(drill.player);
  const ActivityRow row{.id = {ActivityKind::drill, drill.id},
                        .current = !drill.times.ended,
                        .unlisted = drill.times.ended && !drill.has_shots(),
                        .times = drill.times,
                        .bays = Json::array({drill.bay}),
                        .state = protocol::saved_drill(drill)};
  write_activity_row(store, row, protocol::drill_document(drill));
}

golf::Drill read_drill_row(Store& store, int id) {
  return naming_damage({ActivityKind::drill, id}, [&](ActivityId activity) {
    const ActivityRow row = read_activity_row(store, activity);
    golf::Drill drill = protocol::restored_drill(row.state);
    drill.id = id;
    drill.bay = row.bays.at(0).get<std::string>();
    drill.times = row.times;
    return drill;
  });
}

void remove_activity(Store& store, ActivityId id) {
  const std::vector<sqlite::Value> key{name(id.kind), std::int64_t{id.number}};
  store.database().run("DELETE FROM activities WHERE kind = ? AND id = ?", key);
  store.database().run("DELETE FROM activity_events WHERE kind = ? AND id = ?", key);
  store.database().run(
      "UPDATE shots SET activity_kind = NULL, activity = NULL WHERE activity_kind = ? AND activity = ?", key);
}

std::vector<int> current_activity_ids(Store& store, ActivityKind kind) {
  std::vector<int> ids;
  sqlite::Rows rows =
      store.database().query("SELECT id FROM activities WHERE current AND kind = ? ORDER BY id", {name(kind)});
  while (rows.next()) ids.push_back(static_cast<int>(rows.integer()));
  return ids;
}

int last_activity_id(Store& store, ActivityKind kind) {
  return static_cast<int>(
      store.database().integer("SELECT max(id) FROM activities WHERE kind = ?", {name(kind)}).value_or(0));
}

}  // namespace loftwire::server
