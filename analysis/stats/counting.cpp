#include "analysis/stats/counting.hpp"

#include <vector>

#include <fmt/format.h>

#include "golf/swing_length.hpp"

namespace loftwire::analysis {

UncountedKinds uncounted_kinds_of(const golf::Record& record) {
  const std::vector<std::string>& tags = record.shot.equipment.tags;
  UncountedKinds kinds;
  const auto set = [&](Uncounted kind, bool holds) { kinds.set(static_cast<std::size_t>(kind), holds); };
  set(Uncounted::tests, record.source == "test");
  set(Uncounted::course, !record.shot.course.empty());
  set(Uncounted::part_swings,
      golf::has_tag(tags, golf::part_swing_tag) || golf::swing_length_of(tags) != golf::SwingLength::full);
  return kinds;
}

std::optional<Uncounted> CountingRule::leaves_out(UncountedKinds kinds) const {
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    if (kinds[kind] && !include[kind]) return static_cast<Uncounted>(kind);
  }
  return std::nullopt;
}

std::string CountingRule::text() const {
  constexpr std::array<std::string_view, uncounted_names.size()> words{"test shots", "strokes from a course",
                                                                       "part swings"};
  std::vector<std::string_view> left_out;
  for (std::size_t kind = 0; kind < words.size(); ++kind) {
    if (!include[kind]) left_out.push_back(words.at(kind));
  }
  if (leave_out_mishits) left_out.emplace_back("likely mishits");
  return fmt::format("Every shot counts except {}{}those that were excluded.", fmt::join(left_out, ", "),
                     left_out.empty() ? "" : " and ");
}

}  // namespace loftwire::analysis
