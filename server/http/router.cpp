#include "server/http/router.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

constexpr std::string_view placeholder = "{id}";

bool path_fits(const Route& route, const http::Request& request) {
  return std::equal(route.path.begin(), route.path.end(), request.path.begin(), request.path.end(),
                    [](const auto& wanted, const auto& given) { return wanted == placeholder || wanted == given; });
}

}  // namespace

Route& Router::add(std::string_view pattern, Needs needs, Route::Handler handler) {
  const std::size_t space = pattern.find(' ');
  const std::vector<std::string_view> path = split(pattern.substr(space + 1), '/');
  routes_.push_back({std::string(pattern.substr(0, space)), {path.begin(), path.end()}, needs, std::move(handler)});
  return routes_.back();
}

Route& Router::add(std::string_view pattern, Needs needs, const std::function<http::Response(const Call&)>& answer) {
  return add(pattern, needs, [answer](const Call& call, const Respond& respond) { respond(answer(call)); });
}

const Route& Router::admit(const http::Request& request, const Rights& rights, std::string& id) const {
  const std::string_view method = request.method == "HEAD" ? std::string_view("GET") : request.method;
  const auto route = std::find_if(routes_.begin(), routes_.end(),
                                  [&](const Route& each) { return each.method == method && path_fits(each, request); });
  if (route == routes_.end()) {
    const std::string path = printable(fmt::format("/{}", fmt::join(request.path, "/")));
    const std::string allowed = methods_for(request);
    if (allowed.empty())
      throw Error(ErrorKind::not_found, fmt::format("there is no {}; see /api/v1/openapi.json", path));
    throw http::StatusError(405, fmt::format("{} takes {}", path, allowed));
  }
  const auto place = std::find(route->path.begin(), route->path.end(), placeholder);
  id = place == route->path.end() ? "" : request.path[place - route->path.begin()];
  switch (route->needs) {
    case Needs::nothing: break;
    case Needs::watch: rights.require_watch(); break;
    case Needs::any_control: rights.require_control_of(rights.bay.value_or("")); break;
    case Needs::bay_control: rights.require_control_of(id); break;
    case Needs::control: rights.require_control(); break;
  }
  return *route;
}

std::string Router::methods_for(const http::Request& request) const {
  std::vector<std::string_view> methods;
  for (const Route& route : routes_) {
    if (path_fits(route, request)) methods.emplace_back(route.method);
  }
  return fmt::format("{}", fmt::join(methods, ", "));
}

}  // namespace loftwire::server
