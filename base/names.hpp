#pragma once

#include <string>
#include <string_view>

namespace loftwire {

/// What is left of a name without its case, its spacing and the choice of code points that spell it. Accents count.
/// The store keeps these, so the rule must never change.
std::string folded_name(std::string_view name);

inline bool same_name(std::string_view a, std::string_view b) { return a == b || folded_name(a) == folded_name(b); }

/// A name as it is shown: no spaces at its ends, and only one between its words. Empty if it folds to nothing.
std::string tidy_name(std::string_view name);

/// Whether a table or JSON holds a name, in any case or spacing. A name as short as May or Max may be an ordinary word,
/// so it counts only where it fills a cell.
bool mentions(std::string_view text, std::string_view name);

}  // namespace loftwire
