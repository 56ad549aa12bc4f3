#include "config/shipped.hpp"
#include "config/version.hpp"
#include "formats/json/launch.hpp"
#include "formats/json/range.hpp"
#include "server/http/routes/routes.hpp"
#include "server/monitor/monitors.hpp"
#include "server/net/addresses.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

void add_choices(JsonWriter& out, const BaySetups& setups) {
  out.key("balls").begin_array();
  for (const config::Ball& ball : setups.balls()) out.string(ball->name);
  out.end_array().key("surfaces").begin_array();
  for (const std::string_view surface : physics::surface_names) out.string(surface);
  out.end_array().key("clubs").begin_array();
  for (const std::string_view club : golf::club_codes) out.string(club);
  out.end_array().key("bags").begin_array();
  for (const std::string_view bag : golf::bag_preset_names) out.string(bag);
  out.end_array().key("bag").begin_object();
  for (const auto& [club, launch] : config::shipped_bag()) formats::write_launch(out.key(code(club)), launch);
  out.end_object();
}

void add_page_choices(JsonWriter& out, const config::Settings& settings, bool had_shots_at_start) {
  // Someone who has upgraded has a working monitor, and is not asked about it, unless they began the set-up themselves.
  const bool is_new_user = !had_shots_at_start || !settings.setup.monitor.empty();
  out.key("setup")
      .begin_object()
      .key("needed")
      .boolean(is_new_user && !settings.setup.done && !settings.demo.on)
      .key("monitor");
  (settings.setup.monitor.empty() ? out.null() : out.string(settings.setup.monitor)).end_object();
  using Units = config::DisplayUnits;
  out.key("units").begin_object().key("distance").string(Units::distance_names.at(settings.display.distance));
  out.key("speed").string(Units::speed_names.at(settings.display.speed));
  out.key("height").string(Units::height_names.at(settings.display.height));
  out.key("temperature").string(Units::temperature_names.at(settings.display.temperature)).end_object();
}

http::Response server_document(const config::Settings& settings, const Ports& ports, const BaySetups& setups,
                               const Rights& rights, bool had_shots_at_start) {
  JsonWriter out;
  out.begin_object().key("name").string("loftwire").key("version").string(config::version());
  write_rights(out.key("access"), rights);
  out.key("monitor").begin_object().key("address");
  const std::optional<std::string> address = rights.watch ? monitor_address(settings) : std::nullopt;
  (address ? out.string(*address) : out.null()).key("ports").begin_array();
  for (const int port : ports.monitor) out.integer(port);
  out.end_array().key("problems").begin_array();
  for (const std::string& problem : rights.watch ? ports.problems_now() : std::vector<std::string>())
    out.string(problem);
  write_other_protocols(out.end_array(), ports);
  out.end_object();
  add_page_choices(out, settings, had_shots_at_start);
  out.key("maps").begin_object();
  // An address may have a key in it, and only those who may add a course need one.
  for (const auto& [key, url] : settings.maps.urls())
    url.empty() || !rights.control ? out.key(key).null() : out.key(key).string(url);
  out.end_object().key("loopback_only").boolean(loopback_only(settings) && settings.public_url.empty());
  out.key("private_history").boolean(settings.private_history);
  add_choices(out, setups);
  return http::Response::json(out.end_object().take());
}

}  // namespace

void add_info_routes(Router& router, const config::Settings& settings, const Ports& ports, const BaySetups& setups,
                     const StoreWriter& store_writer, bool had_shots_at_start) {
  // 200 even when degraded: restarting the server would lose the shots that wait to be saved.
  router.add("GET /healthz", Needs::nothing, [&](const Call& /*call*/) {
    return http::Response::json(protocol::stream::health_document(store_writer.status()));
  });
  router.add("GET /api/v1/server", Needs::nothing, [&, had_shots_at_start](const Call& call) {
    return server_document(settings, ports, setups, call.rights, had_shots_at_start);
  });

  router.add("GET /api/v1/range", Needs::watch,
             [range = formats::range_document(*settings.conditions.landscape, settings.range.targets)](
                 const Call& /*call*/) { return http::Response::json(range); });

  for (const std::string name : {"openapi.json", "stream.schema.json"}) {
    router.add("GET /api/v1/" + name, Needs::nothing, [name](const Call& /*call*/) {
      return http::Response::json(std::string(config::shipped_file("data/api/" + name)));
    });
  }
}

}  // namespace loftwire::server
