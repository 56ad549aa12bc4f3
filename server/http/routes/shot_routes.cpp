#include <limits>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "golf/round/round.hpp"
#include "protocol/json/bay.hpp"
#include "protocol/json/shot_change.hpp"
#include "protocol/json/shot_messages.hpp"
#include "server/http/routes/parameters.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"
#include "server/http/routes/shot_extras.hpp"
#include "server/store/filter.hpp"
#include "server/store/shot_edits.hpp"
#include "server/store/sqlite_storage.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

constexpr std::int64_t most_whole = std::numeric_limits<std::int64_t>::max();

JsonWriter open_record(const golf::Record& record) {
  JsonWriter out = protocol::open_summary(record.shot, record.outcome.value());
  out.key("session")
      .integer(record.session)
      .key("source")
      .string(record.source)
      .key("excluded")
      .boolean(record.excluded);
  return out;
}

std::optional<Cursor> read_cursor(const http::Request& request) {
  const std::optional<std::string> text = request.parameter("after");
  if (!text) return std::nullopt;
  const std::size_t mark = text->find('_');
  if (mark == std::string::npos) throw InputError("after takes the \"next\" of an earlier page");
  return Cursor{whole_number("after", text->substr(0, mark), -most_whole, most_whole),
                whole_number("after", text->substr(mark + 1), 0, most_whole)};
}

StoreJob list_shots(const Call& call) {
  const auto limit =
      static_cast<std::size_t>(whole_number("limit", call.request.parameter("limit").value_or("50"), 1, 1000));
  return [limit, filter = within_reach(read_filter(call.request.query), call),
          after = read_cursor(call.request)](Store& store) {
    const ShotPage page = store.page(filter, Order::newest_first, after, limit);
    JsonWriter out;
    out.begin_object().key("shots").begin_array();
    for (const golf::Record& record : page.records) out.raw(open_record(record).end_object().take());
    out.end_array();
    if (page.damaged > 0) out.key("damaged").integer(static_cast<std::int64_t>(page.damaged));
    out.key("next");
    page.next ? out.string(fmt::format("{}_{}", page.next->time_ms, page.next->id)) : out.null();
    return http::Response::json(out.end_object().take());
  };
}

golf::ShotId shot_id_of(const Call& call) { return whole_number("a shot's id", call.id, 1, most_whole); }

StoreJob show_shot(const Call& call) {
  call.reach.require_any();
  return [id = shot_id_of(call), extras = ShotExtras(call.request), reach = call.reach](Store& store) {
    const Ground ground = extras.any() ? Ground::loaded : Ground::left_out;
    const golf::Record record = stored_shot(store, id, /*even_if_deleted=*/false, ground);
    reach.require_shot(record.shot.player, record.shot.bay);
    JsonWriter out = open_record(record);
    out.key("raw").string(record.raw);
    if (!extras.any()) return http::Response::json(out.end_object().take());
    return extras.after(std::move(out), record.shot, golf::fly(record.shot));
  };
}

/// A bay's own token may change that bay's shots, so the last word on rights waits until the shot is found.
StoreJob edit_one_shot(const Call& call, EditRequest request) {
  request.shots = {shot_id_of(call)};
  return [request, editor = Editor{call.rights, call.reach}](Store& store) {
    const golf::ShotId id = request.shots.front();
    stored_shot(store, id, /*even_if_deleted=*/request.deleted == false, Ground::left_out);
    edit_shots(store, request, editor);
    if (request.deleted == true) return http::Response{.status = 204};
    return http::Response::json(
        open_record(stored_shot(store, id, /*even_if_deleted=*/true, Ground::left_out)).end_object().take());
  };
}

}  // namespace

void add_shot_routes(Router& router, PlayerCommands& players, StoreJobs& jobs) {
  router.add("GET /api/v1/shots", Needs::watch, from_store(jobs, list_shots));
  router.add("GET /api/v1/shots/{id}", Needs::watch, from_store(jobs, show_shot));
  router.add("PATCH /api/v1/shots/{id}", Needs::any_control, changing_history(jobs, players, [](const Call& call) {
               return edit_one_shot(call, {.change = protocol::read_shot_change(json_body(call.request))});
             }));
  for (const bool deleted : {true, false}) {
    router.add(deleted ? "DELETE /api/v1/shots/{id}" : "POST /api/v1/shots/{id}/restore", Needs::any_control,
               changing_history(jobs, players,
                                [deleted](const Call& call) { return edit_one_shot(call, {.deleted = deleted}); }));
  }
}

}  // namespace loftwire::server
