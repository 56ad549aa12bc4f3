#include <nlohmann/json.hpp>

#include "config/saved_settings.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"

namespace loftwire::server {

void add_settings_routes(Router& router, const config::Settings& settings, SettingsEditor& editor) {
  router.add("GET /api/v1/settings", Needs::control, [&](const Call& call) {
    return protocol::http::Response::json(config::savable_settings_document(settings, call.rights.local));
  });
  router.add("PATCH /api/v1/settings", Needs::control, [&](const Call& call, const Respond& respond) {
    const bool local = call.rights.local;
    const auto to_json = [local](const config::Settings& changed) {
      return config::savable_settings_document(changed, local);
    };
    editor.change(parse_json(call.request.body), local, json_reply<config::Settings>(respond, to_json));
  });
}

}  // namespace loftwire::server
