#pragma once

#include <array>
#include <string_view>

namespace loftwire::formats {

enum class Opening { undecided, http_request, other };

/// Tells from the first bytes of a connection whether they are an HTTP request line. Any web page can make a browser
/// post to a port on this machine, so ports that do not speak HTTP hang up on one. Eight bytes always decide.
constexpr Opening classify_opening(std::string_view first_bytes) {
  constexpr std::array<std::string_view, 10> methods{"GET ",     "HEAD ",    "POST ",  "PUT ",   "DELETE ",
                                                     "CONNECT ", "OPTIONS ", "TRACE ", "PATCH ", "PRI "};
  Opening opening = Opening::other;
  for (const std::string_view method : methods) {
    if (first_bytes.starts_with(method)) return Opening::http_request;
    if (method.starts_with(first_bytes)) opening = Opening::undecided;
  }
  return opening;
}

}  // namespace loftwire::formats
