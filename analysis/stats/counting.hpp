#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <string_view>

#include "golf/record.hpp"

/// The one rule for which shots count, in gapping, the yardage card and every answer.
namespace loftwire::analysis {

/// The kinds of shot that say nothing of how far a player's full swing goes.
enum class Uncounted { tests, course, part_swings };
inline constexpr std::array<std::string_view, 3> uncounted_names{"tests", "course", "part_swings"};

/// A bit for each of those kinds.
using UncountedKinds = std::bitset<uncounted_names.size()>;

UncountedKinds uncounted_kinds_of(const golf::Record& record);

/// A shot that its owner has excluded never counts, whatever is asked for here.
struct CountingRule {
  bool leave_out_mishits = false;
  UncountedKinds include;  ///< These kinds are asked for, and so count.

  void ask_for(Uncounted kind) { include.set(static_cast<std::size_t>(kind)); }
  /// Why a shot of these kinds does not count, or nothing if it does.
  std::optional<Uncounted> leaves_out(UncountedKinds kinds) const;
  /// The rule as a sentence for a person.
  std::string text() const;
};

/// A rule, and how many shots of each kind it left out.
struct Counting {
  CountingRule rule;
  std::array<std::size_t, uncounted_names.size()> left_out{};
};

}  // namespace loftwire::analysis
