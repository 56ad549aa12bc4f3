#include "protocol/json/comparison.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "formats/json/equipment.hpp"
#include "protocol/json/stats.hpp"

namespace loftwire::protocol {
namespace {

using analysis::Verdict;

constexpr std::size_t landings_shown = 500;

auto count_by_club(const ComparedSet& set) {
  std::map<std::pair<std::optional<golf::Club>, std::string>, std::int64_t> counts;
  for (const analysis::FlownShot& each : set.shots) ++counts[{each.shot->club, each.shot->club_label}];
  return counts;
}

void write_compared_set(JsonWriter& out, const ComparedSet& set) {
  out.begin_object().key("count").integer(std::ssize(set.shots)).key("truncated").boolean(set.truncated);
  write_counting(out.key("counting"), set.counting);
  out.key("clubs").begin_array();
  for (const auto& [club, count] : count_by_club(set)) {
    formats::write_club_or_null(out.begin_object().key("club"), club.first);
    out.key("club_label").string(club.second).key("count").integer(count).end_object();
  }
  std::vector<analysis::Spot> landings;
  out.end_array().key("landings").begin_array();
  for (const analysis::FlownShot& each : set.shots) {
    const analysis::Spot& spot = landings.emplace_back(each.shot->club == golf::Club::pt ? each.total : each.carry);
    if (landings.size() <= landings_shown) out.begin_array().number(spot.x, 2).number(spot.z, 2).end_array();
  }
  out.end_array().key("ellipse");
  landings.size() >= analysis::min_ellipse_shots ? write_ellipse(out, analysis::ellipse_of(landings))
                                                 : void(out.null());
  out.end_object();
}

std::string comparison_note(const ComparedSet& a, const ComparedSet& b) {
  const auto kinds_in = [](const ComparedSet& set) {
    std::set<std::optional<golf::Club>> kinds;
    for (const analysis::FlownShot& each : set.shots) kinds.insert(each.shot->club);
    return kinds.size();
  };
  const auto mixes_players = [](const ComparedSet& set) {
    return std::ranges::any_of(set.shots, [&](const analysis::FlownShot& each) {
      return each.shot->player != set.shots.front().shot->player;
    });
  };
  if (mixes_players(a) || mixes_players(b))
    return "A set has more than one player's shots. Choose one player for a fair test.";
  if (kinds_in(a) == 1 && kinds_in(b) == 1) return {};
  return "A set has more than one kind of club, so a difference may come from which clubs were hit. Choose one club "
         "for a fair test.";
}

std::string difference_text(const analysis::Difference& difference) {
  const std::string more = count_text(difference.more_shots.value_or(0), "more shot");
  switch (difference.verdict) {
    case Verdict::clear: return "This is more than noise.";
    case Verdict::too_few:
      return fmt::format("There are too few shots to say. Hit at least {} with the smaller set.", more);
    case Verdict::possible:
      return "This may be real, but among so many figures one like it often comes by chance." +
             (difference.more_shots ? fmt::format(" About {} a side would tell.", more) : "");
    default:
      return difference.more_shots
                 ? fmt::format("This could be noise. If it is real, about {} a side would show it.", more)
                 : "Any difference is too small to find.";
  }
}

void add_interval(JsonWriter& out, double size, const std::optional<analysis::Interval>& interval, Verdict verdict) {
  out.key("difference").number(size).key("low").number(interval ? std::optional(interval->low) : std::nullopt);
  out.key("high").number(interval ? std::optional(interval->high) : std::nullopt);
  out.key("verdict").string(analysis::verdict_names.at(static_cast<std::size_t>(verdict)));
}

void write_difference(JsonWriter& out, const analysis::Difference& difference) {
  out.begin_object().key("measure").string(difference.measure).key("estimated").boolean(difference.estimated);
  for (const auto& [key, sample] : {std::pair("a", difference.a), std::pair("b", difference.b)}) {
    out.key(key).begin_object().key("count").integer(static_cast<std::int64_t>(sample.count));
    out.key("mean").number(sample.mean).key("sd").number(sample.sd).end_object();
  }
  add_interval(out, difference.size(), difference.interval, difference.verdict);
  out.key("more_shots").number(difference.more_shots ? std::optional<double>(*difference.more_shots) : std::nullopt);
  out.key("text").string(difference_text(difference)).end_object();
}

void write_played_course(JsonWriter& out, const PlayedCourse& played) {
  const auto& [score_a, score_b, interval] = played.trial;
  const bool is_clear = interval.low > 0 || interval.high < 0;
  out.begin_object().key("course").string(played.course->id()).key("course_name").string(played.course->plan().name);
  out.key("tee")
      .string(played.tee)
      .key("rounds")
      .integer(analysis::trial_rounds)
      .key("a")
      .number(score_a)
      .key("b")
      .number(score_b);
  add_interval(out, score_b - score_a, interval, is_clear ? Verdict::clear : Verdict::noise);
  out.key("text").string(interval.low == interval.high && !is_clear
                             ? "These shots make no difference on this course, which may never call for their clubs."
                             : fmt::format("{} scores {:.1f} strokes a round better, give or take {:.1f}. {}",
                                           score_b < score_a ? "B" : "A", std::abs(score_b - score_a),
                                           (interval.high - interval.low) / 2,
                                           is_clear ? "This is more than noise." : "This could be noise."));
  out.end_object();
}

}  // namespace

std::string comparison_document(const ComparedSet& a, const ComparedSet& b, std::size_t shared,
                                const std::vector<analysis::Difference>& differences,
                                const std::optional<PlayedCourse>& played) {
  JsonWriter out;
  write_compared_set(out.begin_object().key("a"), a);
  write_compared_set(out.key("b"), b);
  out.key("shared").integer(static_cast<std::int64_t>(shared)).key("note").string(comparison_note(a, b));
  out.key("differences").begin_array();
  for (const analysis::Difference& difference : differences) write_difference(out, difference);
  out.end_array().key("strokes");
  played ? write_played_course(out, *played) : void(out.null());
  return out.end_object().take();
}

}  // namespace loftwire::protocol
