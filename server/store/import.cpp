#include "server/store/import.hpp"

#include <istream>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "base/names.hpp"
#include "base/text.hpp"
#include "config/balls.hpp"
#include "server/platform/files.hpp"
#include "server/store/import_matcher.hpp"
#include "server/store/import_space.hpp"
#include "server/store/pending_import.hpp"

namespace loftwire::server {
namespace {

constexpr std::int64_t max_import_rows = 5'000'000;

/// One reading of one file.
class FileImport {
 public:
  FileImport(Store& store, std::istream& file, const ImportRequest& request, const config::Settings& settings)
      : store_(store), file_(file), request_(request), settings_(settings) {
    if (request.replaces) redone_ = read_import_record(store, *request.replaces);
    settle_choices();
  }

  ImportReport store_shots(const std::atomic<bool>& cancelled) {
    PendingImport pending(store_, settings_.data_dir);
    read_shots(&pending, cancelled);
    if (report_.undated > 0 && report_.imported > report_.replaced) {
      report_.notes.push_back(fmt::format("the file gives no date for {}, so the time of the import is used",
                                          count_text(report_.undated, "shot")));
    }
    const std::optional<std::string> kept = bytes_to_keep();
    pending.publish([&] {
      for (const golf::ShotId id : staying_deleted_) store_.database().run("DELETE FROM shots WHERE id = ?", {id});
      if (can_seek_) remember_choices(store_, layout_, report_.choices, redone_ ? &redone_->choices : nullptr);
      if (report_.imported > 0) add_record(pending, kept);
    });
    return std::move(report_);
  }

  ImportReport preview(const std::atomic<bool>& cancelled) {
    try {
      read_shots(nullptr, cancelled);
    } catch (const InputError& error) {
      report_.problem = error.what();
    }
    return std::move(report_);
  }

 private:
  struct ReadShot {
    std::size_t line;
    golf::Record record;
    ImportKeys keys;
    bool known;  ///< It has no date, and the store has a shot like it.
  };

  void rewind() {
    file_.clear();
    file_.seekg(0);
  }

  std::optional<formats::shotfile::TableOutline> outline(const formats::shotfile::ReadOptions& options) {
    std::optional<formats::shotfile::TableOutline> table = formats::shotfile::outline_table(file_, options);
    rewind();
    return table;
  }

  /// Adds those that are remembered for the file's layout to those that were given.
  void settle_choices() {
    Json all = request_.choices;
    std::optional<formats::shotfile::TableOutline> found;
    if (can_seek_) {
      found = outline({});
      layout_ = found ? found->layout : "json";
      const Json remembered = remembered_choices(store_, layout_);
      for (const auto& [key, value] : remembered.items()) {
        if (all.contains(key)) continue;
        all[key] = value;
        report_.remembered = true;
      }
    }
    report_.choices = ImportChoices::from_json(all);
    formats::shotfile::ReadOptions& reading = report_.choices.reading;
    reading.file_name = request_.file_name;
    if (!found) return;
    // A line that is found unasked is no choice, and the next file may have more or fewer titles above it.
    if (reading.header_line == static_cast<int>(found->header_line)) reading.header_line.reset();
    report_.table = outline(reading);
  }

  void read_shots(PendingImport* pending, const std::atomic<bool>& cancelled) {
    const ImportChoices& choices = report_.choices;
    // The shots were hit somewhere else, so today's wind and this range's ground have no bearing on them.
    const physics::Conditions conditions{.air = settings_.conditions.air, .ball = settings_.conditions.ball};
    const std::vector<config::Ball> balls = config::balls_beside(conditions.ball);
    const formats::shotfile::RecordDefaults defaults{
        choices.player, choices.club,  conditions,         std::chrono::system_clock::now(),
        balls,          choices.clubs, choices.ball_label, choices.tags};
    const std::unique_ptr<formats::shotfile::ShotReader> reader = formats::shotfile::open_shots(file_, choices.reading);
    // Each shot waits for the next, since its neighbours help to tell whether it is stored already.
    std::optional<ReadShot> waiting;
    std::optional<bool> known_before;
    for (std::int64_t rows = 0;; ++rows) {
      if (cancelled) throw Error(ErrorKind::busy, "the server is stopping");
      if (rows > max_import_rows)
        throw InputError(fmt::format("it has more than {} rows; import it in parts", max_import_rows));
      try {
        const std::optional<formats::shotfile::ShotRow> row = reader->next();
        if (!row) break;
        ReadShot next = prepare_shot(*row, formats::shotfile::to_record(*row, defaults));
        if (waiting) {
          take_shot(*waiting, known_before == true || next.known, pending);
          known_before = waiting->known;
        }
        waiting = std::move(next);
      } catch (const LineError& error) {
        report_.note_skipped(error);
      }
    }
    if (waiting) take_shot(*waiting, known_before.value_or(true), pending);
    report_.notes = reader->notes();
    sum_up();
  }

  ReadShot prepare_shot(const formats::shotfile::ShotRow& row, golf::Record record) {
    golf::Shot& shot = record.shot;
    const ImportKeys keys = key_maker_.keys_of(record, row.raw);
    if (row.time && !row.time_has_zone) shot.time = report_.choices.zone.moment_of(shot.time);
    shot.strike = struck_with(*shot.conditions.ball, shot.strike);
    const golf::Player& player = player_named(shot.player);
    shot.player = player.name;
    if (row.record.empty()) {  // Our own export says all that there is to say.
      if (!row.hand) shot.hand = player.hand.value_or(shot.hand);
      golf::fit_to_bag(player.bag, shot.club, shot.equipment.club);
    }
    report_.note_club(row.club, shot);
    const bool known = !record.timed && matcher_.knows(record, keys);
    return {row.line, std::move(record), keys, known};
  }

  void take_shot(ReadShot& read, bool beside_known_row, PendingImport* pending) {
    using Verdict = ImportMatcher::Verdict;
    auto& [line, record, keys, known] = read;
    if (!record.timed) record.shot.time += std::chrono::milliseconds(report_.imported);  // This keeps their order.
    const Verdict verdict = matcher_.match(record, keys, beside_known_row);
    report_.note_shot(line, record);
    if (verdict == Verdict::duplicate) {
      ++report_.duplicates;
      return;
    }
    ++report_.imported;
    if (verdict == Verdict::correction) ++report_.replaced;
    const golf::ShotId id = pending != nullptr ? pending->add(std::move(record), keys) : 0;
    if (verdict == Verdict::deleted) staying_deleted_.push_back(id);
  }

  /// A stranger is spelled as the file first spells them.
  const golf::Player& player_named(const std::string& name) {
    const std::string key = folded_name(name);
    if (const golf::Player* known = players_.find(key)) return *known;
    return players_.put(
        key, store_.players().is_listed(name) ? store_.players().at(name).player : golf::Player{tidy_name(name)});
  }

  void sum_up() {
    if (report_.imported + report_.duplicates == 0) {
      const auto& skipped = report_.skipped;
      throw InputError(skipped.empty()
                           ? "it holds no shots"
                           : fmt::format("no row is a shot; line {}: {}", skipped[0].line, skipped[0].reason));
    }
    // Someone who has deleted all of a file's shots, and brings it again, wants them back. Someone who has deleted only
    // some of them does not.
    if (report_.duplicates + report_.replaced == 0) staying_deleted_.clear();
    report_.imported -= std::ssize(staying_deleted_);
    report_.duplicates += std::ssize(staying_deleted_);
    if (!staying_deleted_.empty()) {
      report_.notes.push_back(
          fmt::format("{} that had been deleted did not come back", count_text(staying_deleted_.size(), "shot")));
    }
  }

  std::optional<std::string> bytes_to_keep() {
    if (!can_seek_) return std::nullopt;
    rewind();
    std::string bytes(max_kept_file_bytes + 1, '\0');
    bytes.resize(file_.read(bytes.data(), std::ssize(bytes)).gcount());
    return bytes.size() > max_kept_file_bytes ? std::nullopt : std::optional(std::move(bytes));
  }

  void add_record(const PendingImport& pending, const std::optional<std::string>& kept) {
    const std::string& path = request_.file_name;
    const std::string name = printable(path.substr(path.find_last_of("/\\") + 1), 255);
    const std::int64_t id =
        add_import_record(store_, {0, name, pending.first_id(), pending.last_id(), report_.choices, kept});
    const std::int64_t time_ms = store_.deletion_time_ms();
    for (const golf::ShotId shot : matcher_.corrected()) mark_replaced(store_, shot, shot, id, time_ms);
    if (redone_) mark_replaced(store_, redone_->first_shot, redone_->last_shot, id, time_ms);
    report_.id = id;
  }

  Store& store_;
  std::istream& file_;
  const ImportRequest& request_;
  const config::Settings& settings_;
  bool can_seek_ = file_.tellg() == 0;
  std::string layout_;
  std::optional<ImportRecord> redone_;
  ImportReport report_;
  ImportKeyMaker key_maker_;
  ImportMatcher matcher_{store_, report_.choices, redone_};
  LruCache<std::string, golf::Player> players_{ImportReport::max_listed};  ///< By folded name.
  std::vector<golf::ShotId> staying_deleted_;  ///< The new rows of shots that their owner has deleted.
};

}  // namespace

ImportReport import_shots(Store& store, std::istream& file, const ImportRequest& request,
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
    return FileImport(store, file, request, settings).store_shots(cancelled);
  } catch (const sqlite::Error& error) {
    clean_up();
    throw Error(ErrorKind::busy,
                fmt::format("the store cannot take this import, so none of it was kept: {}", error.what()));
  } catch (...) {
    clean_up();
    throw;
  }
}

ImportReport preview_import(Store& store, std::istream& file, const ImportRequest& request,
                            const config::Settings& settings, const std::atomic<bool>& cancelled) {
  return FileImport(store, file, request, settings).preview(cancelled);
}

Redo redo_of(Store& store, std::int64_t id, const Json& changes) {
  ImportChoices::from_json(changes);
  ImportRecord record = read_import_record(store, id);
  if (!record.file) {
    throw Error(ErrorKind::conflict,
                "that import's file was not kept. Import the file again, and it will correct the shots");
  }
  Json choices = record.choices.json();
  choices.update(changes);
  return {std::move(*record.file), {std::move(choices), record.file_name, id}};
}

}  // namespace loftwire::server
