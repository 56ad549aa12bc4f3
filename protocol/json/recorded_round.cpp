#include "protocol/json/recorded_round.hpp"

#include <limits>

#include "formats/course/course_file.hpp"
#include "formats/json/ball_profile.hpp"
#include "formats/json/conditions.hpp"
#include "formats/json/landscape.hpp"
#include "formats/json/launch.hpp"
#include "formats/read_course.hpp"
#include "protocol/json/activity_times.hpp"
#include "protocol/json/round.hpp"
#include "protocol/json/round_fields.hpp"

namespace loftwire::protocol {
namespace {

constexpr const char* recorded_round_format = "loftwire-round";
constexpr int recorded_round_version = 1;

JsonBinder recorded_conditions_binder(physics::Conditions& conditions) {
  JsonBinder binder;
  formats::add_condition_fields(binder, conditions);
  const auto read = [&conditions](const Json& json) {
    conditions.ball = std::make_shared<const physics::BallProfile>(formats::read_ball_profile(to_text(json)));
    return true;
  };
  binder.custom("ball_profile", "a ball profile", read,
                [&conditions] { return parse_json(formats::exact_ball_profile(*conditions.ball)); });
  return binder;
}

JsonBinder recorded_shot_binder(golf::RecordedShot& shot) {
  const auto read = [&shot](const Json& json) {
    shot.launch = formats::read_launch(json).launch;
    return true;
  };
  const auto write = [&launch = shot.launch] {
    return Json{{"speed_mps", launch.speed_mps},
                {"vla_deg", launch.vla_deg},
                {"hla_deg", launch.hla_deg},
                {"spin_rpm", launch.spin_rpm},
                {"axis_deg", launch.axis_deg}};
  };
  JsonBinder binder;
  binder.custom("launch", "a launch", read, write).required().number("aim_deg", shot.aim_deg, -360, 360);
  binder.integer("conditions", shot.conditions, 0, golf::max_recorded_events);
  binder.integer("gust_seed", shot.gust_seed, 0, std::numeric_limits<int>::max());
  binder.number("rest_x_m", shot.rest.x, -1e6, 1e6).number("rest_z_m", shot.rest.z, -1e6, 1e6);
  binder.number("duration_s", shot.duration_s, 0, 1e4);
  return binder;
}

void add_recorded_events(JsonBinder& binder, std::vector<golf::RoundEvent>& events) {
  const auto read = [&events](const Json& json) {
    if (!json.is_array() || json.size() > golf::max_recorded_events) return false;
    for (const Json& event : json) {
      events.push_back(
          within("event " + std::to_string(events.size() + 1), [&] { return restored_round_event(event); }));
    }
    return true;
  };
  const auto write = [&events] {
    Json list = Json::array();
    for (const golf::RoundEvent& event : events) list.push_back(saved_round_event(event));
    return list;
  };
  binder
      .custom("events", "a list of up to " + std::to_string(golf::max_recorded_events) + " strokes and decisions", read,
              write)
      .required();
}

/// All but the format, the version and the course.
JsonBinder recorded_round_binder(golf::RecordedRound& recorded) {
  JsonBinder binder;
  binder.text("physics", recorded.physics, golf::max_name_bytes).required();
  add_time(binder, "played", recorded.played).required();
  add_hole_numbers(binder, "totals", recorded.totals).required();
  binder.list("players", recorded.plan.players, golf::max_players, saved_golfer_binder).required();
  const auto read_rules = [&plan = recorded.plan](const Json& json) {
    saved_round_plan_binder(plan).read(json);
    return true;
  };
  binder
      .custom("rules", "an object", read_rules,
              [&plan = recorded.plan] { return saved_round_plan_binder(plan).values(); })
      .required();
  binder.list("conditions", recorded.conditions, golf::max_recorded_events, recorded_conditions_binder).required();
  binder.list("shots", recorded.shots, golf::max_recorded_events, recorded_shot_binder).required();
  add_recorded_events(binder, recorded.events);
  return binder;
}

}  // namespace

std::string recorded_round_text(golf::RecordedRound recorded, Json course_file) {
  Json file{{"format", recorded_round_format}, {"version", recorded_round_version}};
  file.update(recorded_round_binder(recorded).values());
  file["course"] = std::move(course_file);
  return to_text(file) + '\n';
}

golf::RecordedRound read_recorded_round(std::string_view text) {
  const Json file = formats::parse_course_text(text);
  if (!file.is_object() || file.value("format", Json()) != recorded_round_format || !file.contains("course")) {
    throw InputError("it is not a round that Loftwire saved");
  }
  if (file.value("version", Json()) != recorded_round_version) {
    throw InputError("it is not of version 1; a newer Loftwire may read it");
  }
  golf::RecordedRound recorded;
  recorded_round_binder(recorded).ignore("format").ignore("version").ignore("course").read(file);
  recorded.course = std::make_shared<const golf::Course>(
      "recorded", within("course", [&] { return formats::read_course_file(file["course"]); }));
  return recorded;
}

golf::RoundCheck check_file_of_round(const golf::RecordedRound& recorded) {
  try {
    return golf::check_recorded_round(recorded);
  } catch (const golf::RuleError& error) {
    throw InputError(std::string("it is not a whole round: ") + error.what());
  }
}

std::string round_check_document(const golf::RecordedRound& recorded, const golf::RoundCheck& check,
                                 const std::string& course) {
  JsonWriter out;
  out.begin_object().key("verdict").string(golf::replay_verdict_names.at(static_cast<std::size_t>(check.verdict)));
  out.key("text").string(check.text).key("course_name").string(recorded.course->plan().name);
  out.key("played").string(iso_timestamp(recorded.played)).key("players").begin_array();
  for (std::size_t player = 0; player < check.totals.size(); ++player) {
    out.begin_object()
        .key("name")
        .string(check.plan.players[player].name)
        .key("total")
        .integer(check.totals[player].strokes);
    out.key("to_par").integer(check.totals[player].to_par).end_object();
  }
  return out.end_array().key("plan").raw(to_text(round_request_json(course, check.plan))).end_object().take();
}

}  // namespace loftwire::protocol
