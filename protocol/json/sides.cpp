#include "protocol/json/sides.hpp"

#include <algorithm>

#include "protocol/json/round.hpp"

namespace loftwire::protocol {

void write_side(JsonWriter& out, const golf::Round& round, const golf::Scoresheet& sheet,
                const golf::FormatResult& result, std::size_t place) {
  const golf::Side& side = sheet.sides[place];
  const golf::Tally& tally = result.sides[place];
  out.begin_object().key("name").string(side.name).key("players").begin_array();
  for (const int player : side.players) out.integer(player);
  out.end_array().key("names").begin_array();
  for (const int player : side.players) out.string(round.state().now.cards[player].golfer.name);
  out.end_array().key("scores").begin_array();
  golf::Total total;
  for (std::size_t hole = 0; hole < side.holes.size(); ++hole) {
    const std::optional<int> score = side.holes[hole].score;
    score ? out.integer(*score) : out.null();
    total.strokes += score.value_or(0);
    total.to_par += score ? *score - sheet.pars[hole] : 0;
  }
  out.end_array().key("marks").begin_array();
  for (const std::string& mark : tally.marks) out.string(mark);
  out.end_array().key("thru").integer(std::ranges::count(side.holes, true, &golf::SideHole::over));
  out.key("total").integer(total.strokes).key("to_par").integer(total.to_par).key("score").integer(tally.score);
  out.key("position")
      .integer(position_of(place, sheet, result, round.format().traits()))
      .key("text")
      .string(tally.text);
  out.key("finished").boolean(result.decided || side.holes.back().over).end_object();
}

void add_sides(JsonWriter& out, const golf::Round& round, const golf::Scoresheet& sheet,
               const golf::FormatResult& result) {
  out.key("sides").begin_array();
  for (std::size_t side = 0; side < sheet.sides.size(); ++side) write_side(out, round, sheet, result, side);
  out.end_array().key("standing").string(result.standing);
}

std::string event_entries_message(const golf::Round& round, const golf::RoundStatus& status) {
  const golf::Scoresheet sheet = round.scoresheet();
  const golf::FormatResult result = round.format().result(sheet);
  JsonWriter out;
  out.begin_object().key("type").string("event_entries").key("event").integer(round.state().plan.event);
  out.key("round").integer(status.id).key("entries").begin_array();
  for (std::size_t side = 0; round.state().plan.is_entry() && side < sheet.sides.size(); ++side) {
    out.begin_object().key("round").integer(status.id).key("in_play").boolean(!status.times.ended);
    write_side(out.key("side"), round, sheet, result, side);
    out.end_object();
  }
  return out.end_array().end_object().take();
}

}  // namespace loftwire::protocol
