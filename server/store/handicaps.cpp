#include "server/store/handicaps.hpp"

#include <map>

#include <nlohmann/json.hpp>

#include "base/json_binder.hpp"
#include "base/json_writer.hpp"
#include "base/names.hpp"
#include "golf/player.hpp"
#include "golf/scoring/format.hpp"

namespace loftwire::server {
namespace {

/// Whether its scores are those of players' own golf balls.
bool may_count_for_handicap(const Json& round) {
  golf::FormatKind kind{};
  JsonBinder().choice("format", kind, golf::format_names).read_only("format", round);
  return round.at("practice") == false && round.at("rules").at("footgolf") == false &&
         format_of(kind).traits().ball == golf::BallUse::own;
}

/// Nothing unless the player has stopped, with enough holes finished.
std::optional<golf::HandicapCard> handicap_card(const Json& round, const Json& player,
                                                const golf::CourseRating& rating) {
  const Json& holes = round.at("holes");
  const bool has_stopped =
      !round.at("ended").is_null() || round.at("finished") == true || !player.at("scores").back().is_null();
  golf::HandicapCard card;
  std::vector<int> numbers;
  for (std::size_t place = 0; place < holes.size(); ++place) {
    const Json& strokes = player.at("scores").at(place);
    if (strokes.is_null()) continue;
    numbers.push_back(holes[place].at("number"));
    card.holes.push_back(
        {.par = holes[place].at("par"), .strokes = strokes, .picked_up = player.at("picked_up").at(place)});
  }
  if (!has_stopped || numbers.size() < golf::min_handicap_holes) return std::nullopt;
  const std::vector<int> ranks = stroke_ranks(rating, numbers);
  for (std::size_t place = 0; place < ranks.size(); ++place) card.holes[place].rank = ranks[place];
  card.tee = rating_of(rating, player.at("chosen_tee"), numbers);
  return card;
}

}  // namespace

PlayerHandicap handicap_of(Store& store, const std::string& player) {
  PlayerHandicap found;
  if (golf::is_stand_in_name(player)) return found;
  std::map<CourseVersion, golf::CourseRating> ratings;
  sqlite::Rows rows = store.database().query(
      "SELECT * FROM (SELECT course, deleted_course, document, card.value, activities.id FROM activities, "
      "json_each(iif(json_valid(document), document, '{}'), '$.players') AS card "
      "WHERE kind = 'round' AND NOT unlisted AND folded(json_extract(card.value, '$.name')) = folded(?) "
      "AND NOT json_extract(card.value, '$.recorded') AND json_array_length(card.value, '$.scores') >= ? ORDER BY "
      "activities.id DESC LIMIT 200) ORDER BY id",
      {player, static_cast<std::int64_t>(golf::min_handicap_holes)});
  while (rows.next()) {
    const CourseVersion course{rows.bytes(), rows.integer()};
    const Json round = parse_json(rows.bytes());
    if (!may_count_for_handicap(round)) continue;
    if (!ratings.contains(course)) ratings[course] = best_known_rating(store, course);
    const std::optional<golf::HandicapCard> card = handicap_card(round, parse_json(rows.bytes()), ratings[course]);
    if (!card) continue;
    if (!ratings[course].simulated) found.unrated.insert(course);
    found.sources.push_back({round.at("id"), round.at("started"), round.at("course_name")});
    found.cards.push_back(*card);
  }
  found.handicap = handicap_from(found.cards);
  return found;
}

std::string handicap_document(const std::string& player, const PlayerHandicap& found,
                              const std::optional<golf::TeeRating>& to_play) {
  const golf::Handicap& handicap = found.handicap;
  JsonWriter out;
  out.begin_object()
      .key("player")
      .string(player)
      .key("index")
      .number(handicap.index)
      .key("counted")
      .integer(handicap.counted);
  out.key("adjustment")
      .integer(handicap.adjustment)
      .key("provisional")
      .boolean(!found.unrated.empty())
      .key("course_handicap");
  handicap.index&& to_play ? out.integer(course_handicap(*handicap.index, *to_play)) : out.null();
  out.key("cards").begin_array();
  for (std::size_t age = 1; age <= std::min(found.cards.size(), golf::handicap_window); ++age) {
    const std::size_t place = found.cards.size() - age;
    const PlayerHandicap::Source& source = found.sources[place];
    const golf::TeeRating& tee = found.cards[place].tee;
    const golf::Differential& differential = handicap.differentials[place];
    out.begin_object()
        .key("round")
        .integer(source.round)
        .key("played")
        .string(source.played)
        .key("course_name")
        .string(source.course_name);
    out.key("tee").string(tee.name).key("holes").integer(tee.holes).key("strokes").integer(differential.strokes);
    out.key("adjusted").integer(differential.adjusted).key("rating").number(tee.rating).key("slope").integer(tee.slope);
    out.key("differential").number(differential.value).key("counts").boolean(differential.counts).end_object();
  }
  return out.end_array().end_object().take();
}

}  // namespace loftwire::server
