#include "protocol/json/drill.hpp"

#include <limits>

#include <nlohmann/json.hpp>

#include "analysis/stats/read_from_each.hpp"
#include "analysis/stats/spread.hpp"
#include "formats/json/equipment.hpp"
#include "formats/json/landscape.hpp"
#include "formats/json/launch.hpp"
#include "protocol/json/activity_times.hpp"
#include "protocol/json/players.hpp"
#include "protocol/json/setup.hpp"

namespace loftwire::protocol {
namespace {

constexpr int largest_count = std::numeric_limits<int>::max();
constexpr double largest_figure = std::numeric_limits<double>::max();
constexpr std::size_t max_drill_stations = golf::max_bag_clubs * golf::swing_length_names.size();

JsonBinder drill_club_binder(golf::OwnClub& club) {
  JsonBinder binder;
  formats::add_club(binder, "club", club.kind);
  formats::add_label(binder.required(), "club_label", club.details.label);
  return binder;
}

JsonBinder drill_shot_binder(golf::DrillShot& shot) {
  JsonBinder binder;
  binder.id("shot_id", shot.shot_id)
      .number("carry_m", shot.carry_m, 0, largest_figure)
      .number("total_m", shot.total_m, 0, largest_figure);
  binder.number("offline_m", shot.offline_m, -largest_figure, largest_figure)
      .flag("holed", shot.holed)
      .flag("real", shot.real);
  binder.number("left_m", shot.left_m, 0, largest_figure).number("score", shot.score, -largest_figure, largest_figure);
  formats::add_point(binder, "rest", shot.rest);
  return binder;
}

JsonBinder drill_station_binder(golf::DrillStation& station) {
  JsonBinder binder;
  formats::add_label(formats::add_club_or_null(binder, "club", station.club), "club_label", station.club_label);
  binder.choice("swing", station.swing, golf::swing_length_names).choice("aim", station.aim, golf::station_aim_names);
  binder.number("distance_m", station.distance_m, 0, golf::max_target_m).flag("skipped", station.skipped);
  binder.integer("wanted", station.wanted, 1, golf::max_station_shots);
  binder.list("shots", station.shots, golf::max_station_shots, drill_shot_binder);
  formats::add_label(formats::add_club_or_null(binder, "chosen_club", station.chosen_club), "chosen_label",
                     station.chosen_label);
  add_practice_green(binder, station.slope);
  return binder;
}

JsonBinder drill_best_binder(golf::DrillBest& best) {
  JsonBinder binder;
  add_time(binder, "played", best.played).integer("drill", best.drill, 1, largest_count);
  binder.number("score", best.score, -largest_figure, largest_figure);
  return binder;
}

JsonBinder saved_drill_binder(golf::Drill& drill) {
  JsonBinder binder;
  binder.choice("kind", drill.kind, golf::drill_kind_names).text("player", drill.player, golf::max_name_bytes);
  binder.choice("hand", drill.hand, golf::hand_codes).integer("revision", drill.revision, 0, largest_count);
  binder.choice("focus", drill.focus, golf::stroke_group_names);
  binder.list("stations", drill.stations, max_drill_stations, drill_station_binder);
  return binder;
}

std::optional<double> station_median(const golf::DrillStation& station, double golf::DrillShot::*measure) {
  if (station.shots.empty()) return std::nullopt;
  return analysis::median_of(analysis::read_from_each(station.shots, measure));
}

void write_drill_station(JsonWriter& out, const golf::DrillStation& station) {
  formats::write_club_or_null(out.begin_object().key("club"), station.club);
  out.key("club_label").string(station.club_label).key("swing").string(name(station.swing));
  out.key("aim").string(golf::station_aim_names.at(static_cast<std::size_t>(station.aim)));
  out.key("distance_m")
      .number(station.aim == golf::StationAim::none ? std::nullopt : std::optional(station.distance_m));
  out.key("rise_pct").number(station.slope.rise_pct).key("break_pct").number(station.slope.break_pct);
  out.key("wanted").integer(station.wanted).key("skipped").boolean(station.skipped);
  out.key("carry_m").number(station_median(station, &golf::DrillShot::carry_m), 2);
  out.key("total_m").number(station_median(station, &golf::DrillShot::total_m), 2).key("shots").begin_array();
  for (const golf::DrillShot& shot : station.shots) {
    out.begin_object().key("shot_id").integer(shot.shot_id).key("carry_m").number(shot.carry_m, 2);
    out.key("total_m").number(shot.total_m, 2).key("offline_m").number(shot.offline_m, 2);
    out.key("rest").begin_array().number(shot.rest.x, 2).number(shot.rest.z, 2).end_array();
    out.key("holed")
        .boolean(shot.holed)
        .key("left_m")
        .number(shot.left_m, 2)
        .key("score")
        .number(shot.score, 3)
        .end_object();
  }
  out.end_array().end_object();
}

}  // namespace

golf::DrillRequest read_drill_request(const Json& body) {
  golf::DrillRequest request;
  std::string player;
  JsonBinder binder;
  add_player_name(binder.choice("kind", request.kind, golf::drill_kind_names).required(), "player", player);
  binder.list("clubs", request.clubs, golf::max_bag_clubs, drill_club_binder);
  binder.integer("shots", request.shots, golf::min_station_shots, golf::max_station_shots);
  binder.integer("seed", request.seed, 0, largest_count).read(body);
  if (body.contains("player")) request.player = player;
  if (!measures_clubs(request.kind) && (request.shots || !request.clubs.empty()))
    throw InputError(
        "clubs and shots are only for bag_map and wedge_matrix; the other drills are the same for everyone");
  return request;
}

golf::DrillChange read_drill_change(const Json& body) {
  golf::DrillChange change;
  JsonBinder binder;
  binder.choice("action", change.action, golf::drill_action_names).required();
  binder.integer("revision", change.revision, 0, largest_count).read(body);
  return change;
}

void add_drill_best(JsonWriter& out, const golf::DrillBest& best) {
  out.key("drill").integer(best.drill).key("score").number(best.score).key("played").string(iso_timestamp(best.played));
}

void write_group_or_null(JsonWriter& out, std::optional<golf::StrokeGroup> group) {
  group ? out.string(name(*group)) : out.null();
}

void write_drill(JsonWriter& out, const golf::Drill& drill) {
  out.begin_object().key("id").integer(drill.id).key("kind").string(name(drill.kind));
  out.key("bay").string(drill.bay).key("player").string(drill.player).key("revision").integer(drill.revision);
  add_activity_times(out, drill.times);
  write_group_or_null(out.key("focus"), drill.focus);
  out.key("finished").boolean(drill.finished()).key("station");
  drill.finished() ? out.null() : out.integer(static_cast<std::int64_t>(drill.station().value()));
  out.key("stations").begin_array();
  for (const golf::DrillStation& station : drill.stations) write_drill_station(out, station);
  out.end_array().key("unit").string(golf::drill_unit_names.at(static_cast<std::size_t>(unit_of(drill.kind))));
  out.key("score").number(drill.score()).key("margin").number(drill.margin(), 2).key("previous_best");
  if (drill.previous_best) {
    add_drill_best(out.begin_object(), *drill.previous_best);
    out.end_object();
  } else {
    out.null();
  }
  const bool in_bay = !drill.times.ended;
  out.key("is_best").boolean(drill.is_best()).key("can_undo").boolean(in_bay && drill.can_undo());
  out.key("can_skip").boolean(in_bay && drill.can_skip()).end_object();
}

std::string drill_document(const golf::Drill& drill) {
  JsonWriter out;
  write_drill(out, drill);
  return out.take();
}

Json saved_drill(golf::Drill drill) {
  Json saved = saved_drill_binder(drill).values();
  saved["series"] = drill.series();  // This and the rank are for the store to find the bests by.
  if (const std::optional<double> rank = drill.rank()) saved["rank"] = *rank;
  if (drill.previous_best) saved["previous_best"] = drill_best_binder(*drill.previous_best).values();
  return saved;
}

golf::Drill restored_drill(const Json& saved) {
  golf::Drill drill;
  saved_drill_binder(drill).ignore("previous_best").ignore("series").ignore("rank").read(saved);
  if (saved.contains("previous_best")) drill_best_binder(drill.previous_best.emplace()).read(saved["previous_best"]);
  if (drill.stations.empty()) throw InputError("it has no stations");
  return drill;
}

}  // namespace loftwire::protocol
