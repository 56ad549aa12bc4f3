#include <limits>
#include <sstream>

#include "server/http/routes/parameters.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"
#include "server/store/import.hpp"
#include "server/store/import_records.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

constexpr std::size_t max_upload_bytes = std::size_t{32} * 1024 * 1024;

std::int64_t import_id_of(const Call& call) {
  return whole_number("an import's id", call.id, 1, std::numeric_limits<std::int64_t>::max());
}

/// Imports files, or only says what that would do.
struct FileReader {
  config::Settings settings;
  const std::atomic<bool>& stopping;
  bool preview;

  http::Response read(Store& store, std::istream& file, const ImportRequest& request) const {
    return http::Response::json(preview ? preview_import(store, file, request, settings, stopping).preview_json()
                                        : import_shots(store, file, request, settings, stopping).json());
  }
};

StoreJob read_upload(const FileReader& reader, const Call& call) {
  return [reader, request = read_import_request(call.request.query),
          file = std::make_shared<std::istringstream>(call.request.body)](Store& store) {
    return reader.read(store, *file, request);
  };
}

StoreJob read_kept_file(const FileReader& reader, const Call& call) {
  return
      [reader, id = import_id_of(call), changes = std::make_shared<const Json>(json_body(call.request))](Store& store) {
        Redo redo = redo_of(store, id, *changes);
        std::istringstream file(std::move(redo.file));
        return reader.read(store, file, redo.request);
      };
}

StoreJob list_imports(const Call& call) {
  const std::optional<std::string> before = call.request.parameter("before");
  return [limit = whole_number("limit", call.request.parameter("limit").value_or("50"), 1, 200),
          before = before ? whole_number("before", *before, 1, std::numeric_limits<int>::max())
                          : std::numeric_limits<std::int64_t>::max()](Store& store) {
    return http::Response::json(import_list_document(store, before, limit));
  };
}

StoreJob take_import_back(const Call& call) {
  return [id = import_id_of(call)](Store& store) {
    undo_import(store, id);
    return http::Response::json(import_document(store, id));
  };
}

}  // namespace

void add_import_routes(Router& router, const config::Settings& settings, PlayerCommands& players, StoreJobs& jobs) {
  constexpr auto lane = StoreJobs::Lane::import;
  const auto reader = [&](bool preview) { return FileReader{settings, jobs.stopping(), preview}; };
  const auto upload = [reader](const Call& call) { return read_upload(reader(/*preview=*/false), call); };
  const auto preview_upload = [reader](const Call& call) { return read_upload(reader(/*preview=*/true), call); };
  const auto redo = [reader](const Call& call) { return read_kept_file(reader(/*preview=*/false), call); };
  const auto preview_redo = [reader](const Call& call) { return read_kept_file(reader(/*preview=*/true), call); };
  router.add("POST /api/v1/import", Needs::control, changing_history(jobs, players, upload, lane)).max_body_bytes =
      max_upload_bytes;
  router.add("POST /api/v1/import/preview", Needs::control, from_store(jobs, preview_upload)).max_body_bytes =
      max_upload_bytes;
  router.add("POST /api/v1/imports/{id}/redo", Needs::control, changing_history(jobs, players, redo, lane));
  router.add("POST /api/v1/imports/{id}/preview", Needs::control, from_store(jobs, preview_redo));
  router.add("POST /api/v1/imports/{id}/undo", Needs::control, changing_history(jobs, players, take_import_back, lane));
  router.add("GET /api/v1/imports", Needs::control, from_store(jobs, list_imports));
}

}  // namespace loftwire::server
