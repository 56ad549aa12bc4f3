#include "server/store/import.hpp"

#include <cmath>
#include <unordered_map>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "base/error.hpp"
#include "base/json_writer.hpp"
#include "config/balls.hpp"
#include "formats/shotfile/record_row.hpp"
#include "server/platform/files.hpp"
#include "server/store/import_space.hpp"
#include "server/store/shot_row.hpp"

namespace loftwire::server {
namespace {

namespace shotfile = formats::shotfile;

/// A larger commit makes an import faster, but keeps a live shot waiting longer and needs a larger reserve of space.
constexpr std::size_t rows_per_commit = 200;
constexpr std::size_t raw_bytes_per_commit = std::size_t{256} * 1024;
constexpr int commits_per_checkpoint = 3;
constexpr std::int64_t max_import_rows = 5'000'000;

/// FNV-1a over the bytes of a number. Fingerprints are stored, so this never changes.
std::uint64_t mixed(std::uint64_t hash, std::int64_t number) {
  for (unsigned shift = 0; shift < 64; shift += 8) {
    hash = (hash ^ ((static_cast<std::uint64_t>(number) >> shift) & 0xffU)) * 0x100000001b3U;
  }
  return hash;
}

/// Tells a shot from others by what survives a spreadsheet: its launch, its minute, and how many alike came before it
/// in its file.
class Fingerprints {
 public:
  std::int64_t of(const golf::Record& record) {
    const physics::Launch& launch = record.shot.strike.launch;
    std::uint64_t hash = mixed(0xcbf29ce484222325U, record.timed ? milliseconds_of(record.shot.time) / 60'000 : 0);
    for (const double figure :
         {launch.speed_mps, launch.vla_deg, launch.hla_deg, launch.spin_rpm / 100, launch.axis_deg}) {
      hash = mixed(hash, std::llround(figure * 100));
    }
    return static_cast<std::int64_t>(mixed(hash, seen_[hash]++));
  }

 private:
  std::unordered_map<std::uint64_t, int> seen_;
};

/// The rows of one import, which stay invisible unless it ends well.
class PendingImport {
 public:
  PendingImport(Store& store, std::filesystem::path folder, ImportReport& report)
      : store_(store), folder_(std::move(folder)), report_(report) {
    visible_through_ = last_id_ = store_.database().integer("SELECT visible_through FROM imports").value();
  }

  void add(golf::Record record) {
    const std::int64_t fingerprint = fingerprints_.of(record);
    if (already_stored(record, fingerprint)) {
      ++report_.duplicates;
      return;
    }
    golf::Shot& shot = record.shot;
    shot.id = ++last_id_;
    shot.strike = struck_with(*shot.conditions.ball, shot.strike);
    if (!record.timed) shot.time += std::chrono::milliseconds(report_.imported);  // This keeps their order.
    record.outcome = golf::outcome_of(shot);
    ++report_.imported;
    raw_bytes_ += record.raw.size();
    rows_.emplace_back(std::move(record), fingerprint);
    if (rows_.size() == rows_per_commit || raw_bytes_ >= raw_bytes_per_commit) commit_hidden_rows();
  }

  /// Commits the last rows and makes them all visible, in one transaction.
  void publish() {
    store_.transact([this] {
      add_rows();
      store_.database().run("UPDATE imports SET visible_through = ?", {last_id_});
    });
    release_import_reserve(folder_);
  }

 private:
  /// A shot that was played here has no fingerprint, but our export gives its time and launch exactly.
  bool already_stored(const golf::Record& record, std::int64_t fingerprint) {
    sqlite::Database& database = store_.database();
    const physics::Launch& launch = record.shot.strike.launch;
    return database.integer("SELECT id FROM shots WHERE fingerprint = ?", {fingerprint}) ||
           (record.timed &&
            database.integer("SELECT id FROM shots INDEXED BY shots_by_time WHERE time_ms = ? AND id <= ? AND bay = ? "
                             "AND abs(speed_mps - ?) + abs(vla_deg - ?) + abs(hla_deg - ?) < 1e-5",
                             {milliseconds_of(record.shot.time), visible_through_, record.shot.bay, launch.speed_mps,
                              launch.vla_deg, launch.hla_deg}));
  }

  void add_rows() {
    for (auto& [record, fingerprint] : rows_) store_.add(std::move(record), fingerprint);
    rows_.clear();
    raw_bytes_ = 0;
  }

  void commit_hidden_rows() {
    require_room_for_import(folder_);
    store_.transact([this] { add_rows(); });
    if (++commits_ % commits_per_checkpoint == 0) store_.database().checkpoint();
  }

  Store& store_;
  std::filesystem::path folder_;
  ImportReport& report_;
  Fingerprints fingerprints_;
  std::vector<std::pair<golf::Record, std::int64_t>> rows_;
  std::size_t raw_bytes_ = 0;  ///< The size of the original text of those rows.
  int commits_ = 0;
  golf::ShotId visible_through_ = 0;
  golf::ShotId last_id_ = 0;
};

void note_skipped(ImportReport& report, const LineError& error) {
  if (++report.skipped_count > std::int64_t{ImportReport::max_listed}) return;
  report.skipped.push_back({static_cast<std::int64_t>(error.line()), error.cause()});
}

/// Returns the next row that is a shot, and notes those before it that are not.
std::optional<golf::Record> next_record(shotfile::ShotReader& reader, const shotfile::RecordDefaults& defaults,
                                        ImportReport& report) {
  while (report.imported + report.duplicates + report.skipped_count <= max_import_rows) {
    try {
      const std::optional<shotfile::ShotRow> row = reader.next();
      if (!row) return std::nullopt;
      return shotfile::to_record(*row, defaults);
    } catch (const LineError& error) {
      note_skipped(report, error);
    }
  }
  throw InputError(fmt::format("it has more than {} rows; import it in parts", max_import_rows));
}

/// Reads the whole file into the store. If it throws, hidden rows may be left.
ImportReport import_rows(Store& store, std::istream& file, const ImportOptions& options,
                         const config::Settings& settings, const std::atomic<bool>& cancelled) {
  // The shots were hit somewhere else, so today's wind and this range's ground have no bearing on them.
  const physics::Conditions conditions{.air = settings.conditions.air, .ball = settings.conditions.ball};
  const std::vector<config::Ball> balls = config::balls_beside(conditions.ball);
  const shotfile::RecordDefaults defaults{options.player, options.club, conditions, std::chrono::system_clock::now(),
                                          balls};
  const std::unique_ptr<shotfile::ShotReader> reader = shotfile::open_shots(file, options.reading);

  ImportReport report;
  PendingImport pending(store, settings.data_dir, report);
  while (std::optional<golf::Record> record = next_record(*reader, defaults, report)) {
    if (cancelled) throw Error(ErrorKind::busy, "the server is stopping");
    if (report.players.size() < ImportReport::max_listed) report.players.insert(record->shot.player);
    pending.add(std::move(*record));
  }
  if (report.imported + report.duplicates == 0) {
    const auto& skipped = report.skipped;
    throw InputError(skipped.empty()
                         ? "it holds no shots"
                         : fmt::format("no row is a shot; line {}: {}", skipped[0].line, skipped[0].reason));
  }
  pending.publish();
  report.notes = reader->notes();
  return report;
}

}  // namespace

ImportReport import_shots(Store& store, std::istream& file, const ImportOptions& options,
                          const config::Settings& settings, const std::atomic<bool>& cancelled) {
  const auto lock = platform::LockedFile::try_lock(import_lock_file(settings.data_dir));
  if (!lock) throw Error(ErrorKind::busy, "another import is under way; try again when it has ended");
  const auto discard = [&] {
    return discard_unpublished_rows(store, settings.data_dir, [&] { return cancelled.load(); });
  };
  // A failure to clean up is only logged, so that the caller hears why the import itself failed.
  const auto clean_up = [&] {
    try {
      discard();
    } catch (const sqlite::Error& error) {
      spdlog::error("a failed import's rows stay hidden in the store until the next start or import: {}", error.what());
    }
  };
  try {
    if (!discard()) throw Error(ErrorKind::busy, "the server is stopping");  // A killed import may have left rows.
    return import_rows(store, file, options, settings, cancelled);
  } catch (const sqlite::Error& error) {
    clean_up();
    throw Error(ErrorKind::busy,
                fmt::format("the store cannot take this import, so none of it was kept: {}", error.what()));
  } catch (...) {
    clean_up();
    throw;
  }
}

std::string ImportReport::json() const {
  JsonWriter out;
  out.begin_object().key("imported").integer(imported).key("duplicates").integer(duplicates);
  out.key("skipped_count").integer(skipped_count).key("skipped").begin_array();
  for (const Skipped& row : skipped) {
    out.begin_object().key("line").integer(row.line).key("reason").string(row.reason).end_object();
  }
  out.end_array().key("notes").begin_array();
  for (const std::string& note : notes) out.string(note);
  out.end_array().key("players").begin_array();
  for (const std::string& player : players) out.string(player);
  return out.end_array().end_object().take();
}

}  // namespace loftwire::server
