#include <limits>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "formats/json/launch.hpp"
#include "golf/round/round.hpp"
#include "protocol/json/bay.hpp"
#include "protocol/json/shot_messages.hpp"
#include "server/http/routes/parameters.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"
#include "server/http/routes/shot_extras.hpp"
#include "server/store/filter.hpp"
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
  return [limit, filter = read_filter(call.request.query), after = read_cursor(call.request)](Store& store) {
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
  return [id = shot_id_of(call), extras = ShotExtras(call.request)](Store& store) {
    const Ground ground = extras.any() ? Ground::loaded : Ground::left_out;
    const golf::Record record = stored_shot(store, id, /*even_if_deleted=*/false, ground);
    JsonWriter out = open_record(record);
    out.key("raw").string(record.raw);
    if (!extras.any()) return http::Response::json(out.end_object().take());
    return extras.after(std::move(out), record.shot, golf::fly(record.shot));
  };
}

void read_amendment(const Json& body, golf::Record& record) {
  golf::Club club{};
  JsonBinder named;
  formats::add_club(named, "club", club);
  const auto read_club = [&](const Json& json) {
    if (!json.is_null()) named.read({{"club", json}});
    record.shot.club = json.is_null() ? std::nullopt : std::optional(club);
    return true;
  };
  JsonBinder binder;
  binder.custom("club", "a club, or null", read_club, nullptr);
  binder.text("player", record.shot.player, golf::max_name_bytes).flag("excluded", record.excluded).read(body);
}

/// A bay's own token may change that bay's shots, so the last word on rights waits until the shot is found.
StoreJob change_shot(const Call& call, bool even_if_deleted, std::function<void(Store&, golf::Record&)> change) {
  if (!call.rights.bay) call.rights.require_control();
  return [=, id = shot_id_of(call), rights = call.rights, change = std::move(change),
          gone = call.request.method == "DELETE"](Store& store) {
    golf::Record record = stored_shot(store, id, even_if_deleted, Ground::left_out);
    rights.require_control_of(record.shot.bay);
    change(store, record);
    return gone ? http::Response{.status = 204} : http::Response::json(open_record(record).end_object().take());
  };
}

}  // namespace

void add_shot_routes(Router& router, StoreJobs& jobs) {
  router.add("GET /api/v1/shots", Needs::watch, from_store(jobs, list_shots));
  router.add("GET /api/v1/shots/{id}", Needs::watch, from_store(jobs, show_shot));
  router.add("PATCH /api/v1/shots/{id}", Needs::watch, from_store(jobs, [](const Call& call) {
               return change_shot(call, false, [body = json_body(call.request)](Store& store, golf::Record& record) {
                 read_amendment(body, record);
                 store.amend(record);
               });
             }));
  for (const bool deleted : {true, false}) {
    router.add(deleted ? "DELETE /api/v1/shots/{id}" : "POST /api/v1/shots/{id}/restore", Needs::watch,
               from_store(jobs, [deleted](const Call& call) {
                 return change_shot(call, !deleted, [deleted](Store& store, const golf::Record& record) {
                   store.set_deleted(record.shot.id, deleted);
                 });
               }));
  }
}

}  // namespace loftwire::server
