#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/http/message.hpp"
#include "server/core/history_reach.hpp"
#include "server/net/access.hpp"

namespace loftwire::server {

/// A request, with what is known of who made it.
struct Call {
  protocol::http::Request request;
  std::string id;  ///< What stood for {id} in the route's path.
  Rights rights;
  HistoryReach reach;
  std::stop_token client_left;  ///< For long work to look at, on any thread.
};

/// Gives a call its answer, now or later, on the I/O thread. If the client has gone, it does nothing.
using Respond = std::function<void(protocol::http::Response)>;

/// What a client must be able to do to use a route. `bay_control` is of the bay in its path, and `any_control` of any.
enum class Needs { nothing, watch, any_control, bay_control, control };

struct Route {
  using Handler = std::function<void(const Call&, const Respond&)>;

  std::string method;
  std::vector<std::string> path;
  Needs needs = Needs::control;
  Handler handler;  ///< It may throw InputError in place of responding.
  std::size_t max_body_bytes = std::size_t{64} * 1024;
};

class Router {
 public:
  /// `pattern` is like "GET /api/v1/bays/{id}". A GET also serves HEAD.
  Route& add(std::string_view pattern, Needs needs, Route::Handler handler);
  /// For a handler that answers at once.
  Route& add(std::string_view pattern, Needs needs, const std::function<protocol::http::Response(const Call&)>& answer);

  /// Finds the route, sets `id` from the path, and checks the rights. Throws Error.
  const Route& admit(const protocol::http::Request& request, const Rights& rights, std::string& id) const;
  /// The methods of a path, as the Allow header lists them.
  std::string methods_for(const protocol::http::Request& request) const;

 private:
  std::vector<Route> routes_;
};

}  // namespace loftwire::server
