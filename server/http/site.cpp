#include "server/http/site.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "server/platform/network.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

/// Each may hold tens of megabytes.
constexpr int max_uploads = 4;

http::SitePolicy site_policy(const config::Settings& settings) {
  http::SitePolicy policy;
  const std::string machine = platform::host_name();
  const std::string short_name = machine.substr(0, machine.find('.'));
  policy.hosts = {machine, short_name, short_name + ".local"};
  for (const std::string& host : settings.http.allowed_hosts) policy.hosts.push_back(http::host_name(host));
  for (const std::string& page : settings.http.allowed_origins) policy.origins.emplace_back(http::origin_of(page));
  if (!settings.public_url.empty()) {
    policy.hosts.push_back(http::host_name(settings.public_url));
    policy.origins.emplace_back(http::origin_of(settings.public_url));
  }
  return policy;
}

std::string_view bearer_token(const http::Request& request) {
  constexpr std::string_view scheme = "bearer ";
  const std::string_view header = request.header("authorization");
  if (lower_case(header.substr(0, scheme.size())) != scheme) return {};
  return trimmed(header.substr(scheme.size()));
}

}  // namespace

Site::Site(const Router& router, const StreamServices& services)
    : router_(router), services_(services), policy_(site_policy(services.settings)) {}

Site::Admission Site::admit(const http::Request& request, const Endpoints& from) const {
  policy_.check(request);
  Admission admission{.rights = services_.access.without_token(http::is_local(request, from.address))};
  if (!admission.rights.control) {
    admission.rights =
        services_.access.rights_of(bearer_token(request), services_.core.tenancies).value_or(admission.rights);
  }
  const bool websocket = request.method == "GET" && request.path.size() == 1 && request.path[0] == "ws";
  if (!websocket && request.method != "OPTIONS") {
    admission.route = &router_.admit(request, admission.rights, admission.id);
    if (admission.route->max_body_bytes > Route().max_body_bytes) {
      if (upload_place_.use_count() > max_uploads) {
        throw Error(ErrorKind::busy, fmt::format("{} uploads are under way already; try again", max_uploads));
      }
      admission.upload_place = upload_place_;
    }
  }
  return admission;
}

void Site::add_headers(const http::Request& request, http::Response& response) const {
  auto& headers = response.headers;
  if (std::none_of(headers.begin(), headers.end(), [](const auto& each) { return each.first == "Cache-Control"; })) {
    headers.emplace_back("Cache-Control", "no-store");
  }
  if (response.status == 405) headers.emplace_back("Allow", router_.methods_for(request));
  if (response.status == 426)
    headers.insert(headers.end(), {{"Upgrade", "websocket"}, {"Sec-WebSocket-Version", "13"}});
  if (!request.headers.contains("origin") || !policy_.welcomes_origin(request)) return;
  headers.emplace_back("Access-Control-Allow-Origin", printable(request.header("origin")));
  headers.emplace_back("Vary", "Origin");
  if (request.method != "OPTIONS") return;
  headers.emplace_back("Access-Control-Allow-Methods", router_.methods_for(request));
  headers.emplace_back("Access-Control-Allow-Headers", "Authorization, Content-Type");
  headers.emplace_back("Access-Control-Max-Age", "600");
}

}  // namespace loftwire::server
