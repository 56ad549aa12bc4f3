#include "formats/osm/choice.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "formats/osm/globe.hpp"

namespace loftwire::formats::osm {
namespace {

constexpr std::size_t max_site_lines = 200;

struct Loop {
  std::string label;
  Features lines;
};

/// One hole is often drawn once from each tee, and an export may hold a feature twice. Keeps the longest.
Features without_twins(Features lines) {
  const auto span_m = [](const Feature* line) { return metres_apart(line->points().front(), line->points().back()); };
  std::ranges::stable_sort(lines, std::greater(), span_m);
  Features kept;
  for (const Feature* line : lines) {
    const auto is_twin = [line](const Feature* other) {
      return line->tags.number == other->tags.number &&
             metres_apart(line->points().back(), other->points().back()) < 15 &&
             metres_apart(line->points().front(), other->points().front()) < 150;
    };
    if (std::ranges::none_of(kept, is_twin)) kept.push_back(line);
  }
  std::ranges::sort(kept);
  return kept;
}

/// One or two repeats are slips, or spare holes.
bool repeats_numbers(const Features& lines) {
  std::set<int> seen;
  std::size_t repeats = 0;
  for (const Feature* line : lines) repeats += line->tags.number > 0 && !seen.insert(line->tags.number).second ? 1 : 0;
  return repeats >= 3 || (repeats == 2 && seen.size() == 2);
}

/// From one hole to the next. Either may be drawn backwards, though that is less likely.
double walk_between(const Feature& from, const Feature& to) {
  constexpr double doubt_m = 60;
  const Line& a = from.points();
  const Line& b = to.points();
  const int skipped = std::max(to.tags.number - from.tags.number - 1, 0);
  return 300.0 * skipped +
         std::min({metres_apart(a.back(), b.front()), metres_apart(a.back(), b.back()) + doubt_m,
                   metres_apart(a.front(), b.front()) + doubt_m, metres_apart(a.front(), b.back()) + 2 * doubt_m});
}

/// Gives holes of one number to the loops that they follow best. Any left over start new loops.
void extend_loops(std::vector<Features>& loops, Features holes) {
  std::vector<std::tuple<double, std::size_t, std::size_t>> walks;
  for (std::size_t loop = 0; loop < loops.size(); ++loop) {
    for (std::size_t hole = 0; hole < holes.size(); ++hole) {
      walks.emplace_back(walk_between(*loops[loop].back(), *holes[hole]), loop, hole);
    }
  }
  std::ranges::sort(walks);
  for (const auto& [walk_m, loop, hole] : walks) {
    if (holes[hole] == nullptr || loops[loop].back()->tags.number == holes[hole]->tags.number) continue;
    loops[loop].push_back(std::exchange(holes[hole], nullptr));
  }
  for (const Feature* hole : holes) {
    if (hole != nullptr) loops.push_back({hole});
  }
}

std::vector<Features> loops_by_walking(const Features& lines) {
  if (!repeats_numbers(lines)) return {lines};
  std::map<int, Features> by_number;
  for (const Feature* line : lines) by_number[line->tags.number].push_back(line);
  std::vector<Features> loops;
  for (const auto& [number, holes] : by_number) {
    if (number > 0) extend_loops(loops, holes);
  }
  for (const Feature* line : by_number[0]) {
    const auto away_m = [line](const Features& loop) {
      double least = walk_between(*loop.front(), *line);
      for (const Feature* other : loop) least = std::min(least, walk_between(*other, *line));
      return least;
    };
    std::ranges::min_element(loops, {}, away_m)->push_back(line);
  }
  return loops;
}

/// Where numbers repeat, holes are told apart by what they say that they belong to, and failing that by walking them.
std::vector<Loop> loops_of(const Features& lines) {
  if (!repeats_numbers(lines)) return {{"", lines}};
  std::map<std::string, std::size_t> uses;
  for (const Feature* line : lines) ++uses[line->tags.loop];
  std::vector<Loop> labelled;
  for (const Feature* line : lines) {
    const std::string label = uses[line->tags.loop] > 1 ? line->tags.loop : "";
    const auto found = std::ranges::find(labelled, label, &Loop::label);
    (found != labelled.end() ? *found : labelled.emplace_back(Loop{label})).lines.push_back(line);
  }
  std::vector<Loop> loops;
  for (const Loop& group : labelled) {
    const std::vector<Features> walked = loops_by_walking(group.lines);
    for (const Features& part : walked) {
      const bool told = walked.size() == 1 && !group.label.empty();
      loops.push_back({told ? group.label : fmt::format("loop {}", loops.size() + 1), part});
    }
  }
  return loops;
}

struct Candidate {
  Choice choice;
  std::string label;  ///< Which part of its site it is. Empty for the whole.
  std::vector<std::string> notes;

  std::pair<std::size_t, std::size_t> fullness() const {
    std::size_t holes = 0;
    for (const Features& loop : choice.loops) holes += loop.size();
    return {holes, choice.site->greens.size()};
  }
};

void add_candidates(const Site& site, std::vector<Candidate>& candidates) {
  if (site.lines.size() > max_site_lines) {
    throw InputError(fmt::format("more than {} holes lie together; export a smaller area", max_site_lines));
  }
  const Features lines = without_twins(site.lines);
  const std::vector<Loop> loops = loops_of(lines);
  Candidate whole{{.name = site.name, .unnamed = site.name.empty(), .site = &site}};
  if (whole.choice.unnamed && !lines.empty() && loops.size() == 1 && lines[0]->tags.named) {
    whole.choice = {.name = lines[0]->tags.loop, .site = &site};
  }
  if (whole.choice.unnamed) whole.choice.name = "Unnamed course";
  if (const std::size_t twins = site.lines.size() - lines.size()) {
    whole.notes.push_back(fmt::format("Hole lines left out for repeating a longer one to the same green: {}", twins));
  }
  if (std::ranges::any_of(loops, [](const Loop& loop) { return loop.label.starts_with("loop "); })) {
    whole.notes.emplace_back("Hole numbers repeat, so the loops were told apart by the walks from green to tee");
  }
  const auto is_nine = [](const Loop& loop) { return loop.lines.size() == 9 && !loop.lines[0]->tags.named; };
  if (loops.size() == 1 || (loops.size() == 2 && std::ranges::all_of(loops, is_nine))) {
    Candidate& all = candidates.emplace_back(whole);
    for (const Loop& loop : loops) all.choice.loops.push_back(loop.lines);
    if (loops.size() == 1) return;
    all.notes.push_back(fmt::format("Two nines have the same numbers: {} is played first, and {} as holes 10 to 18",
                                    loops[0].label, loops[1].label));
  }
  for (const Loop& loop : loops) {
    Candidate& part = candidates.emplace_back(whole);
    const bool repeats_club = !site.name.empty() && loop.label.starts_with(site.name + " ");
    part.label = loop.label.substr(repeats_club ? site.name.size() + 1 : 0);
    part.choice.whole = false;
    part.choice.loops = {loop.lines};
    part.choice.unnamed = site.name.empty() && !loop.lines[0]->tags.named;
    const bool alone = site.name.empty() && !part.choice.unnamed;
    part.choice.name = alone ? loop.label : fmt::format("{} ({})", whole.choice.name, part.label);
  }
}

std::vector<std::string> names_of(const std::vector<Candidate>& candidates) {
  std::vector<std::string> names;
  names.reserve(candidates.size());
  for (const Candidate& candidate : candidates) names.push_back(candidate.choice.name);
  return names;
}

/// By its whole name, by its label, or by a part of its name that no other has. Null if there is none.
const Candidate* find_candidate(const std::vector<Candidate>& candidates, std::string_view pick) {
  const std::string wanted = lower_case(trimmed(pick));
  std::vector<const Candidate*> labelled;
  std::vector<const Candidate*> partial;
  for (const Candidate& candidate : candidates) {
    const std::string name = lower_case(candidate.choice.name);
    if (name == wanted) return &candidate;
    if (lower_case(candidate.label) == wanted) labelled.push_back(&candidate);
    if (name.find(wanted) != std::string::npos) partial.push_back(&candidate);
  }
  if (labelled.size() == 1) return labelled[0];
  return partial.size() == 1 ? partial[0] : nullptr;
}

/// The candidates are in order of fullness. A club's name is cut short in the same way as it is in a tag.
const Candidate& preferred(const std::vector<Candidate>& candidates, std::string_view club, Notes& notes) {
  const std::string wanted = printable(trimmed(club), 60);
  const auto found = std::ranges::find_if(
      candidates, [&](const Candidate& candidate) { return same_name(candidate.choice.site->name, wanted); });
  if (wanted.empty()) return candidates.front();
  if (found != candidates.end()) return *found;
  if (!candidates.front().choice.site->name.empty()) {
    notes.add(fmt::format("No holes are mapped under the name {}, so the fullest course nearby was taken", wanted));
  }
  return candidates.front();
}

/// "Red+Blue" joins two loops of one site.
Candidate picked(const std::vector<Candidate>& candidates, std::string_view pick) {
  if (const Candidate* one = find_candidate(candidates, pick)) return *one;
  if (const std::vector<std::string_view> parts = split(pick, '+'); parts.size() == 2) {
    const Candidate* first = find_candidate(candidates, parts[0]);
    const Candidate* second = find_candidate(candidates, parts[1]);
    if (first != nullptr && second != nullptr && first != second && first->choice.site == second->choice.site &&
        !first->label.empty() && !second->label.empty()) {
      Candidate both = *first;
      both.choice.loops.push_back(second->choice.loops[0]);
      const std::string& site = first->choice.site->name;
      both.choice.name = fmt::format("{} + {}", first->label, second->label);
      if (!site.empty()) both.choice.name = fmt::format("{} ({})", site, both.choice.name);
      return both;
    }
  }
  throw InputError(fmt::format("\"{}\" does not name one course in the file, which holds {}", printable(pick, 60),
                               in_words(names_of(candidates))));
}

}  // namespace

Choice choose_course(const std::vector<Site>& sites, std::string_view pick, std::string_view prefer, Notes& notes) {
  std::vector<Candidate> candidates;
  std::vector<std::string> bare;
  for (const Site& site : sites) {
    if (!site.lines.empty() || !site.greens.empty()) {
      add_candidates(site, candidates);
    } else if (!site.name.empty()) {
      bare.push_back(site.name);
    }
  }
  if (candidates.empty()) {
    throw InputError(
        "the file has no holes: no line is tagged golf=hole, and no area golf=green. Export everything "
        "tagged golf=* within the course, with its tags");
  }
  std::ranges::stable_sort(candidates, std::greater(), &Candidate::fullness);
  std::set<std::string> names;
  for (Candidate& candidate : candidates) {
    std::string& name = candidate.choice.name;
    if (!names.insert(name).second) names.insert(name += fmt::format(" {}", names.size() + 1));
  }

  Candidate chosen = trimmed(pick).empty() ? preferred(candidates, prefer, notes) : picked(candidates, pick);
  Choice& choice = chosen.choice;
  for (const Candidate& other : candidates) {
    for (const Features& loop : other.choice.loops) {
      if (std::ranges::find(choice.loops, loop) != choice.loops.end()) continue;
      choice.other_lines.insert(choice.other_lines.end(), loop.begin(), loop.end());
    }
  }
  choice.others = names_of(candidates);
  std::erase(choice.others, choice.name);
  if (!choice.others.empty()) {
    notes.add(fmt::format("This is {}. The file also holds {}", choice.name, in_words(choice.others)));
  }
  if (!bare.empty()) notes.add("Only an outline, with no holes, is mapped for " + in_words(bare));
  for (std::string& note : chosen.notes) notes.add(std::move(note));
  return std::move(choice);
}

}  // namespace loftwire::formats::osm
