#pragma once

#include "golf/rule_error.hpp"
#include "protocol/http/message.hpp"

namespace loftwire::server {

/// Runs `work`. What the rules refuse is a 409.
template <typename Work>
auto by_the_rules(Work work) {
  try {
    return work();
  } catch (const golf::RuleError& error) {
    throw protocol::http::Error(409, error.what());
  }
}

}  // namespace loftwire::server
