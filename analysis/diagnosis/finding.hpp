#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>

#include "golf/corrections.hpp"

namespace loftwire::analysis {

/// Something that seems to be wrong, or that has not been seen to be right, and what to do about it.
struct Finding {
  enum class Level { problem, hint };

  std::string code;
  Level level = Level::problem;
  std::string text;  ///< In English and mph. A page can say it in its own units from the code and the values.
  std::optional<golf::Corrections> suggestion;  ///< The device's corrections, with the one change that would mend it.
  std::map<std::string, std::variant<double, std::string>> values;  ///< Numbers are in SI.
};

}  // namespace loftwire::analysis
