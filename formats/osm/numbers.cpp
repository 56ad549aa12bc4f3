#include <algorithm>
#include <map>
#include <optional>

#include <fmt/core.h>

#include "formats/osm/draft.hpp"

namespace loftwire::formats::osm {
namespace {

using Numbered = std::map<int, Draft*>;

/// Where the World Handicap System's ranges for men overlap, this takes about the middle.
int par_for(double length_m) {
  if (length_m < 230) return 3;
  if (length_m < 435) return 4;
  return length_m < 635 ? 5 : 6;
}

/// To the hole from the one before `number`, and from it to the one after, so far as those are known.
double walks_if_numbered(const Draft& draft, int number, const Numbered& numbered, std::optional<Point> clubhouse) {
  double walk_m = 0;
  if (const auto before = numbered.find(number - 1); before != numbered.end()) {
    walk_m += distance(before->second->hole.pin, draft.line.front());
  } else if (clubhouse) {
    walk_m += distance(*clubhouse, draft.line.front());
  }
  if (const auto after = numbered.find(number + 1); after != numbered.end()) {
    walk_m += distance(draft.hole.pin, after->second->line.front());
  }
  return walk_m;
}

Numbered number_loop(const std::vector<Draft*>& drafts, std::optional<Point> clubhouse) {
  Numbered numbered;
  std::vector<Draft*> waiting;
  for (Draft* draft : drafts) {
    const bool borrowed = draft->tags.number == 0 && draft->green != nullptr;
    const int number = borrowed ? draft->green->tags.number : draft->tags.number;
    if (number == 0 || !numbered.emplace(number, draft).second) {
      waiting.push_back(draft);
    } else if (borrowed) {
      draft->guesses.emplace_back("the line has no ref, so the number is that of its green");
    }
  }
  for (int number = 1; !waiting.empty(); ++number) {
    if (numbered.contains(number)) continue;
    Draft* best = *std::ranges::min_element(
        waiting, {}, [&](const Draft* draft) { return walks_if_numbered(*draft, number, numbered, clubhouse); });
    best->guesses.emplace_back(best->tags.number == 0
                                   ? "no ref is mapped, so the number was guessed from the walk between holes"
                                   : "another hole has the same ref, so this one was given a free number");
    numbered.emplace(number, best);
    std::erase(waiting, best);
  }
  return numbered;
}

}  // namespace

void number_holes(std::vector<Draft>& drafts, const std::vector<Feature>& ground, Notes& notes) {
  std::optional<Point> clubhouse;
  const auto house = std::ranges::find_if(ground, [](const Feature& feature) { return feature.is(Kind::clubhouse); });
  if (house != ground.end()) clubhouse = house->middle();

  std::map<std::size_t, std::vector<Draft*>> loops;
  for (Draft& draft : drafts) loops[draft.loop].push_back(&draft);
  int last = 0;
  for (const auto& [loop, members] : loops) {
    const int offset = last;
    for (const auto& [number, draft] : number_loop(members, clubhouse)) {
      while (++last < offset + number) notes.add_for_hole(last, "not in the file");
      draft->hole.number = last;
    }
  }
  std::ranges::sort(drafts, {}, [](const Draft& draft) { return draft.hole.number; });

  for (Draft& draft : drafts) {
    draft.hole.name = draft.tags.name;
    draft.hole.par = draft.tags.par;
    if (draft.tags.stroke_index > 0) draft.hole.stroke_index = draft.tags.stroke_index;
    if (draft.hole.par > 0) continue;
    draft.hole.par = par_for(length_of(draft.hole, draft.hole.tees.front()));
    draft.guesses.emplace_back("no par from 3 to 7 is mapped, so it was guessed from the length");
  }
}

}  // namespace loftwire::formats::osm
