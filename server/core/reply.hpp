#pragma once

#include <functional>
#include <utility>

#include "base/error.hpp"

namespace loftwire::server {

using Refuse = std::function<void(const Error&)>;

/// The two ways that a command can end, of which one is called once, on the I/O thread. A command that can be refused
/// before it has to wait for anything throws its Error instead.
template <typename Result>
struct Reply {
  std::function<void(const Result&)> done;
  Refuse refuse;
};

/// Wraps a later step of a command, so that an Error which it throws goes to `refuse`.
template <typename Step>
auto refusing_to(Refuse refuse, Step step) {
  return [refuse = std::move(refuse), step = std::move(step)](auto&&... arguments) {
    try {
      step(std::forward<decltype(arguments)>(arguments)...);
    } catch (const Error& error) {
      refuse(error);
    }
  };
}

}  // namespace loftwire::server
