#include <limits>

#include <nlohmann/json.hpp>

#include "protocol/json/shot_change.hpp"
#include "server/http/routes/parameters.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"
#include "server/store/filter.hpp"
#include "server/store/shot_edits.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

constexpr std::size_t max_listed_shots = 2000;

EditRequest read_edit_request(const Call& call) {
  const Json body = json_body(call.request);
  EditRequest request;
  bool deletes = false;
  const auto read_ids = [&request](const Json& json) {
    if (!json.is_array() || json.size() > max_listed_shots) return false;
    for (const Json& id : json) {
      if (!id.is_number_integer()) return false;
      request.shots.push_back(id);
    }
    return true;
  };
  JsonBinder binder;
  binder.custom("shot_ids", "a list of up to 2,000 ids", read_ids, nullptr)
      .flag("delete", deletes)
      .ignore("filter")
      .ignore("change")
      .read(body);
  if (body.contains("shot_ids") == body.contains("filter")) throw InputError("give either shot_ids or a filter");
  if (deletes == body.contains("change")) throw InputError("give either a change or delete");
  if (body.contains("filter")) {
    request.filter = within_reach(read_filter_object(body["filter"]), call);
    if (body["filter"].empty()) throw InputError("an empty filter would choose every shot");
  }
  if (deletes) request.deleted = true;
  if (!deletes) request.change = within("change", [&] { return protocol::read_shot_change(body["change"]); });
  return request;
}

StoreJob make_edit(const Call& call) {
  return [editor = Editor{call.rights, call.reach}, request = read_edit_request(call)](Store& store) {
    return http::Response::json(edit_shots(store, request, editor).json());
  };
}

StoreJob take_edit_back(const Call& call) {
  return [editor = Editor{call.rights, call.reach},
          id = whole_number("an edit's id", call.id, 1, std::numeric_limits<std::int64_t>::max())](Store& store) {
    return http::Response::json(undo_edit(store, id, editor).json());
  };
}

StoreJob list_edits(const Call& call) {
  return [editor = Editor{call.rights, call.reach}](Store& store) {
    JsonWriter out;
    out.begin_object().key("edits").begin_array();
    for (const Edit& edit : latest_edits(store, editor)) out.raw(edit.json());
    return http::Response::json(out.end_array().end_object().take());
  };
}

}  // namespace

// A bay's own token may change that bay's shots, so the last word on rights waits until the shots are found.
void add_edit_routes(Router& router, PlayerCommands& players, StoreJobs& jobs) {
  router.add("GET /api/v1/edits", Needs::any_control, from_store(jobs, list_edits));
  router.add("POST /api/v1/edits", Needs::any_control, changing_history(jobs, players, make_edit));
  router.add("POST /api/v1/edits/{id}/undo", Needs::any_control, changing_history(jobs, players, take_edit_back));
}

}  // namespace loftwire::server
