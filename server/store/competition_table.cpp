#include "server/store/competition_table.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/names.hpp"
#include "golf/rule_error.hpp"
#include "server/store/course_ratings.hpp"
#include "server/store/shot_row.hpp"

namespace loftwire::server {
namespace {

/// One with no id gets the next.
void save_competition(Store& store, golf::Competition& competition) {
  check_competition(competition);
  const std::string json = to_text(protocol::saved_competition(competition));
  store.database().run("INSERT OR REPLACE INTO events VALUES (nullif(?, 0), folded(?), ?, ?, ?, ?)",
                       {std::int64_t{competition.id}, competition.season, competition.course,
                        milliseconds_of(competition.closes), sqlite::flag_value(competition.cancelled), json});
  competition.id = static_cast<int>(store.database().integer("SELECT last_insert_rowid()").value());
}

bool is_same_competition(const golf::Competition& a, const golf::Competition& b) {
  return same_name(a.name, b.name) && a.closes == b.closes && a.course == b.course && a.tee == b.tee &&
         a.plan.format == b.plan.format && a.plan.net == b.plan.net && a.plan.holes == b.plan.holes &&
         a.plan.gimme_m == b.plan.gimme_m && a.plan.auto_putt == b.plan.auto_putt &&
         a.plan.mulligans == b.plan.mulligans && a.plan.max_over_par == b.plan.max_over_par &&
         a.plan.max_wind_mps == b.plan.max_wind_mps &&
         (a.opens == b.opens || std::max(a.opens, b.opens) <= std::chrono::system_clock::now());
}

void require_same_course(Store& store, const golf::Competition& competition) {
  if (CourseLibrary::digest(store, {competition.course}) == competition.course_digest) return;
  throw golf::RuleError("this event's course has been edited since it was made");
}

}  // namespace

golf::Competition find_competition(Store& store, int id) {
  sqlite::Rows row = store.database().query("SELECT json FROM events WHERE id = ?", {std::int64_t{id}});
  if (!row.next()) throw Error(ErrorKind::not_found, fmt::format("there is no event {}", id));
  return protocol::restored_competition(id, parse_json(row.bytes()));
}

std::vector<golf::Competition> list_competitions(Store& store, const std::optional<std::string>& season) {
  std::vector<golf::Competition> all;
  const std::string name = season.value_or("");
  sqlite::Rows rows = store.database().query(
      "SELECT id, json FROM events WHERE NOT cancelled AND (? OR season = folded(?)) ORDER BY id DESC",
      {sqlite::flag_value(!season), name});
  while (rows.next()) {
    const auto id = static_cast<int>(rows.integer());
    all.push_back(protocol::restored_competition(id, parse_json(rows.bytes())));
  }
  return all;
}

golf::Competition add_competition(Store& store, const protocol::CompetitionRequest& request,
                                  const physics::Conditions& venue) {
  golf::Competition competition = request.competition;
  competition.course = request.round.course;
  competition.course_name = CourseLibrary::card(store, {competition.course}).name;
  competition.course_digest = CourseLibrary::digest(store, {competition.course});
  competition.plan = with_luck_drawn(request.round);
  competition.plan.conditions = request.round.conditions.applied_to({.conditions = venue}).conditions;
  const golf::CourseRating rating = best_known_rating(store, {competition.course});
  spell_out_holes(competition.plan, rating);
  if (!competition.tee.empty() &&
      std::ranges::count(tee_ratings(rating), competition.tee, &golf::TeeRating::name) == 0) {
    throw InputError(fmt::format("{} has no tee called \"{}\"", competition.course_name, competition.tee));
  }
  store.transact([&] {
    for (const golf::Competition& other : list_competitions(store, competition.season)) {
      if (is_same_competition(competition, other)) competition = other;
    }
    if (competition.id != 0) return;
    if (store.database().integer("SELECT count(*) FROM events WHERE NOT cancelled") >= max_competitions) {
      throw Error(ErrorKind::conflict, fmt::format("there are {} events already; cancel an old one", max_competitions));
    }
    save_competition(store, competition);
  });
  return competition;
}

golf::Competition change_competition(Store& store, int id, const Json& change) {
  golf::Competition competition;
  store.transact([&] {
    competition = find_competition(store, id);
    protocol::read_competition_change(change, competition);
    save_competition(store, competition);
  });
  return competition;
}

golf::Competition competition_to_enter(Store& store, int id, const std::vector<std::string>& players) {
  golf::Competition competition = find_competition(store, id);
  competition.require_open(std::chrono::system_clock::now());
  require_same_course(store, competition);
  for (const std::string& player : players) {
    const std::optional<std::int64_t> round = store.database().integer(
        "SELECT activities.id FROM activities, json_each(document, '$.players') AS card WHERE event = ? AND "
        "folded(json_extract(card.value, '$.name')) = folded(?)",
        {std::int64_t{id}, player});
    if (round)
      throw golf::RuleError(fmt::format(
          "{} has a card in this event already: round {}, which can be resumed if it is unfinished", player, *round));
  }
  return competition;
}

}  // namespace loftwire::server
