#include "protocol/json/competition.hpp"

#include "base/names.hpp"
#include "protocol/json/activity_times.hpp"
#include "protocol/json/round.hpp"
#include "protocol/json/round_fields.hpp"

namespace loftwire::protocol {
namespace {

/// What may still be changed once people have played.
JsonBinder competition_binder(golf::Competition& competition) {
  JsonBinder binder;
  binder.text("name", competition.name, golf::max_name_bytes).text("season", competition.season, golf::max_name_bytes);
  add_time(add_time(binder, "opens", competition.opens), "closes", competition.closes);
  return binder;
}

JsonBinder saved_competition_binder(golf::Competition& competition) {
  JsonBinder binder = competition_binder(competition);
  binder.flag("cancelled", competition.cancelled).text("tee", competition.tee, golf::max_name_bytes);
  binder.text("course", competition.course, max_report_bytes)
      .text("course_name", competition.course_name, max_report_bytes);
  binder.text("course_digest", competition.course_digest, max_report_bytes).ignore("plan");
  return binder;
}

void tidy_names(golf::Competition& competition) {
  competition.name = tidy_name(competition.name);
  competition.season = tidy_name(competition.season);
}

}  // namespace

CompetitionRequest read_competition_request(const Json& body, golf::Competition::Time now) {
  CompetitionRequest request{{.opens = std::chrono::floor<std::chrono::seconds>(now)}};
  competition_binder(request.competition)
      .required()
      .text("tee", request.competition.tee, golf::max_name_bytes)
      .ignore("round")
      .read(body);
  tidy_names(request.competition);
  const Json round = body.value("round", Json::object());
  request.round = within("round", [&] { return read_round_request(round); });
  if (request.round.names_players || request.round.plan.event != 0)
    throw InputError("round takes neither players nor an event");
  if (!round.contains("mulligans")) request.round.plan.mulligans = 0;
  return request;
}

void read_competition_change(const Json& body, golf::Competition& competition) {
  competition_binder(competition).flag("cancelled", competition.cancelled).read(body);
  tidy_names(competition);
}

void write_competition(JsonWriter& out, const golf::Competition& competition, golf::Competition::Time now) {
  const golf::RoundPlan& plan = competition.plan;
  out.begin_object()
      .key("id")
      .integer(competition.id)
      .key("name")
      .string(competition.name)
      .key("season")
      .string(competition.season);
  out.key("opens").string(iso_timestamp(competition.opens)).key("closes").string(iso_timestamp(competition.closes));
  out.key("status").string(golf::competition_status_names.at(static_cast<std::size_t>(competition.status_at(now))));
  out.key("course").string(competition.course).key("course_name").string(competition.course_name);
  out.key("format").string(name(plan.format)).key("net").boolean(plan.net).key("tee").string(competition.tee);
  out.key("more_is_better").boolean(format_of(plan.format).traits().more_is_better).key("holes").begin_array();
  for (const int hole : plan.holes) out.integer(hole);
  out.end_array()
      .key("rules")
      .begin_object()
      .key("gimme_m")
      .number(plan.gimme_m)
      .key("auto_putt")
      .boolean(plan.auto_putt);
  out.key("mulligans").integer(plan.mulligans).key("max_over_par").integer(plan.max_over_par);
  out.key("max_wind_mps").number(plan.max_wind_mps).end_object().end_object();
}

Json saved_competition(golf::Competition competition) {
  Json saved = saved_competition_binder(competition).values();
  saved["plan"] = saved_round_plan_binder(competition.plan).values();
  return saved;
}

golf::Competition restored_competition(int id, const Json& saved) {
  golf::Competition competition{.id = id};
  saved_competition_binder(competition).read(saved);
  saved_round_plan_binder(competition.plan).read(saved.value("plan", Json()));
  return competition;
}

}  // namespace loftwire::protocol
