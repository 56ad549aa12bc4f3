#include "formats/image/qr.hpp"
#include "protocol/http/site_policy.hpp"
#include "server/http/routes/parameters.hpp"
#include "server/http/routes/routes.hpp"
#include "server/net/addresses.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

/// Where a phone should go. The name that this client used is the best guess, unless only this machine knows it.
std::string url_for_others(const config::Settings& settings, const Ports& ports, const http::Request& request) {
  const std::string_view host = request.header("host");
  if (!settings.public_url.empty() || host.empty() || http::is_loopback_name(http::host_name(host))) {
    return public_url(settings, ports.http);
  }
  return (request.header("x-forwarded-proto") == "https" ? "https://" : "http://") + std::string(host);
}

http::Response remote_link(const std::string& page, const std::string& bay, const std::string& token) {
  const std::string url = page + "?bay=" + http::percent_encoded(bay) + "#token=" + token;
  JsonWriter out;
  out.begin_object().key("url").string(url).key("token").string(token).key("qr").begin_array();
  for (const std::string& row : formats::qr_rows(url)) out.string(row);
  return http::Response::json(out.end_array().end_object().take());
}

}  // namespace

void add_remote_link_route(Router& router, const config::Settings& settings, const Ports& ports, const Access& access,
                           const BayRegistry& bays) {
  router.add("GET /api/v1/bays/{id}/remote", Needs::bay_control, [&](const Call& call) {
    const golf::Bay& bay = bays.at(call.id);
    const std::string site = url_for_others(settings, ports, call.request);
    if (!flag_parameter(call.request, "screen"))
      return remote_link(site + "/remote", bay.id, access.bay_token(bay.id, bay.tenancy));
    call.rights.require_control();
    return remote_link(site + "/", bay.id, access.screen_token(bay.id));
  });
}

}  // namespace loftwire::server
