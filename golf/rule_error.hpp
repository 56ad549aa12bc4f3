#pragma once

#include "base/error.hpp"

namespace loftwire::golf {

/// What was asked is against the rules of a round or a game. The message says why, in a golfer's words.
class RuleError : public Error {
 public:
  explicit RuleError(const std::string& message) : Error(ErrorKind::conflict, message) {}
};

}  // namespace loftwire::golf
