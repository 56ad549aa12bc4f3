#pragma once

#include <stdexcept>

namespace loftwire::golf {

/// What was asked is against the rules of a round or a game. The message says why, in a golfer's words.
class RuleError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace loftwire::golf
