#include "server/core/rights.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace loftwire::server {
namespace {

constexpr std::string_view where_the_token_is =
    "needs a token. The server prints it when it starts, and keeps it in the file \"token\" in its data folder";

}  // namespace

void Rights::require_own_time(std::chrono::system_clock::time_point played) const {
  if (since && played <= *since)
    throw Error(ErrorKind::forbidden, "that was played in an earlier customer's time; ask the venue");
}

void Rights::require_watch() const {
  if (!watch) throw Error(ErrorKind::unauthenticated, fmt::format("watching {}", where_the_token_is));
}

void Rights::require_control() const {
  if (control) return;
  if (bay) throw Error(ErrorKind::forbidden, fmt::format("this token controls only bay {}", *bay));
  throw Error(ErrorKind::unauthenticated, fmt::format("control from another device {}", where_the_token_is));
}

void Rights::require_control_of(std::string_view id) const {
  if (bay != id) require_control();
}

}  // namespace loftwire::server
