#include <fstream>

#include "base/timestamp.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"
#include "server/store/backup.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

/// A larger backup can be copied into the folder by hand.
constexpr std::size_t max_uploaded_backup_bytes = std::size_t{128} * 1024 * 1024;
constexpr std::size_t download_piece_bytes = std::size_t{256} * 1024;

void write_backup(JsonWriter& out, const Backup& backup) {
  out.begin_object().key("name").string(backup.name);
  out.key("kind").string(backup_kind_names.at(static_cast<std::size_t>(backup.kind)));
  out.key("time").string(iso_timestamp(backup.time));
  out.key("size_bytes").integer(static_cast<std::int64_t>(backup.bytes)).end_object();
}

JsonWriter& write_text_or_null(JsonWriter& out, const std::string& text) {
  return text.empty() ? out.null() : out.string(text);
}

http::Response backup_list(const std::string& folder, const std::vector<Backup>& backups,
                           const std::string& daily_problem, const std::optional<RestoreOutcome>& last_restore) {
  JsonWriter out;
  out.begin_object().key("folder").string(folder).key("backups").begin_array();
  for (const Backup& backup : backups) write_backup(out, backup);
  write_text_or_null(out.end_array().key("daily_problem"), daily_problem).key("last_restore");
  if (!last_restore) return http::Response::json(out.null().end_object().take());
  out.begin_object().key("name").string(last_restore->name).key("time").string(iso_timestamp(last_restore->time));
  write_text_or_null(out.key("problem"), last_restore->problem).key("shots").integer(last_restore->shots);
  write_text_or_null(out.key("undo"), last_restore->undo);
  return http::Response::json(out.end_object().end_object().take());
}

BackupKeeper::Then respond_with_new(const Respond& respond, const Backup& backup) {
  JsonWriter out;
  write_backup(out, backup);
  return [respond, body = out.take()] { respond(http::Response::json(body, 201)); };
}

http::Response backup_download(BackupKeeper& keeper, const std::filesystem::path& path) {
  const auto file = std::make_shared<std::ifstream>(path, std::ios::binary);
  if (!*file) throw Error(ErrorKind::busy, "that backup cannot be read");
  const auto next_piece = [&keeper, file](const http::Response::TakePiece& take) {
    const auto read = [file, take](const BackupFolder& /*folder*/) -> BackupKeeper::Then {
      std::string piece(download_piece_bytes, '\0');
      piece.resize(file->read(piece.data(), std::ssize(piece)).gcount());
      return [take, piece = file->bad() ? std::nullopt : std::optional(std::move(piece))] { take(piece); };
    };
    keeper.ask(read, [take](const Error& /*error*/) { take(std::nullopt); });
  };
  const std::string name = http::percent_encoded("loftwire-" + path.filename().string());
  return as_attachment({.content_type = "application/vnd.sqlite3", .pieces = next_piece}, name);
}

}  // namespace

void add_backup_routes(Router& router, BackupKeeper& keeper, const std::optional<RestoreOutcome>& last_restore,
                       const std::function<void(const std::string&)>& begin_restore) {
  using Then = BackupKeeper::Then;
  // Each `job` runs on the keeper's thread, and what it returns runs on the I/O thread.
  const auto add = [&](std::string_view pattern, auto job) -> Route& {
    return router.add(pattern, Needs::control, [&keeper, job](const Call& call, const Respond& respond) {
      const auto kept = std::make_shared<const Call>(call);
      keeper.ask([=](const BackupFolder& folder) -> Then { return job(folder, *kept, respond); },
                 respond_with_refusal(respond));
    });
  };
  add("GET /api/v1/backups", [&](const BackupFolder& folder, const Call& /*call*/, const Respond& respond) {
    return [&keeper, &last_restore, respond, name = std::filesystem::absolute(folder.path()).string(),
            backups = folder.list()] { respond(backup_list(name, backups, keeper.daily_problem(), last_restore)); };
  });
  add("POST /api/v1/backups", [](const BackupFolder& folder, const Call& /*call*/, const Respond& respond) {
    return respond_with_new(respond, folder.back_up(BackupKind::manual));
  });
  add("POST /api/v1/uploaded-backups", [](const BackupFolder& folder, const Call& call, const Respond& respond) {
    return respond_with_new(respond, folder.add_upload(call.request.body));
  }).max_body_bytes = max_uploaded_backup_bytes;
  add("GET /api/v1/backups/{id}", [&](const BackupFolder& folder, const Call& call, const Respond& respond) {
    return [respond, response = backup_download(keeper, folder.file_of(call.id))] { respond(response); };
  });
  add("DELETE /api/v1/backups/{id}", [](const BackupFolder& folder, const Call& call, const Respond& respond) {
    std::filesystem::remove(folder.file_of(call.id));
    return [respond] { respond({.status = 204}); };
  });
  add("POST /api/v1/backups/{id}/restore",
      [begin_restore](const BackupFolder& folder, const Call& call, const Respond& respond) {
        const std::filesystem::path file = folder.file_of(call.id);
        try {
          verify_backup(file);
        } catch (const std::runtime_error& error) {
          throw Error(ErrorKind::conflict, std::string("that backup cannot be restored: ") + error.what());
        }
        return refusing_to(respond_with_refusal(respond), [begin_restore, respond, name = call.id] {
          begin_restore(name);
          respond({.status = 202});
        });
      });
}

}  // namespace loftwire::server
