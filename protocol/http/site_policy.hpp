#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "protocol/http/message.hpp"

namespace loftwire::protocol::http {

/// Keeps other people's web pages away. Any page can make a browser send requests to this machine, and a name that
/// its owner points at this machine would make that page look like ours.
struct SitePolicy {
  std::vector<std::string> hosts;    ///< Names that are ours, besides IP literals and localhost. "*" is any.
  std::vector<std::string> origins;  ///< Pages that are welcome, besides our own. "*" is any.

  /// Throws a 403 for a foreign Host or Origin.
  void check(const Request& request) const;
  bool welcomes_origin(const Request& request) const;
};

/// Whether a request was made on this machine and not passed on by a proxy.
bool is_local(const Request& request, std::string_view peer_address);

bool is_loopback_name(std::string_view name_or_address);

/// The name or address in "host:port" or in a URL, in lower case and without brackets.
std::string host_name(std::string_view authority_or_url);

/// "scheme://host:port" of a URL.
std::string_view origin_of(std::string_view url);

}  // namespace loftwire::protocol::http
