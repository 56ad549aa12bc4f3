#include "server/store/store.hpp"

#include <stdexcept>

#include <fmt/core.h>

#include "server/store/open_store.hpp"

namespace loftwire::server {
namespace {

/// Runs `work`, and returns why it failed if trying again could not help. Any other failure is thrown on.
std::optional<std::string> lasting_failure_of(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const sqlite::Error& error) {
    if (error.cause() != sqlite::Cause::statement) throw;
    return error.what();
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    return error.what();
  }
}

}  // namespace

Store::Store(const config::Settings& settings, OpenedBy opener)
    : database_(open_store(settings.data_dir, schema_steps(), opener)),
      session_gap_ms_(static_cast<std::int64_t>(settings.store.session_gap_minutes * 60'000)) {}

std::vector<std::string> Store::commit_all_possible(std::span<const Write> writes) {
  const auto all_at_once = [&] {
    transact([&] {
      for (const Write& write : writes) write(*this);
    });
  };
  if (!lasting_failure_of(all_at_once)) return {};

  // A savepoint for each write is slower, so it is used only once one of them is known to be bad.
  std::vector<std::string> failures;
  transact([&] {
    for (const Write& write : writes) {
      database_.run("SAVEPOINT one_write");
      if (std::optional<std::string> failure = lasting_failure_of([&] { write(*this); })) {
        database_.run("ROLLBACK TO one_write");
        forget_ids();
        failures.push_back(std::move(*failure));
      }
      database_.run("RELEASE one_write");
    }
  });
  return failures;
}

void Store::add(golf::Record record, std::optional<std::int64_t> fingerprint) {
  if (!record.outcome || !golf::has_ground(record.shot)) {
    throw std::invalid_argument(fmt::format("shot {} cannot be stored without its outcome and ground", record.shot.id));
  }
  record.session = session_of(record.shot);
  insert_row(database_, conditions_, record, fingerprint);
}

/// A session is one player's shots in one bay with no long pause. Its id is that of the shot that was stored first.
std::int64_t Store::session_of(const golf::Shot& shot) {
  const std::int64_t time_ms = milliseconds_of(shot.time);
  const std::string key = shot.player + '\0' + shot.bay;
  if (OpenSession* open = sessions_.find(key); open && std::abs(time_ms - open->last_ms) <= session_gap_ms_) {
    open->last_ms = time_ms;
    return open->id;
  }
  const std::string index = shot.bay.empty() ? "shots_by_player" : "shots_by_bay";
  const std::optional<std::int64_t> stored =
      database_.integer("SELECT session FROM shots INDEXED BY " + index +
                            " WHERE player = ? AND bay = ? AND time_ms BETWEEN ? AND ? ORDER BY time_ms DESC",
                        {shot.player, shot.bay, time_ms - session_gap_ms_, time_ms + session_gap_ms_});
  const std::int64_t id = stored.value_or(shot.id);
  sessions_.put(key, {id, time_ms});
  return id;
}

void Store::set_club_data(golf::ShotId id, const golf::ClubData& data) {
  database_.run("UPDATE shots SET club_data = ? WHERE id = ?", {club_data_text(data), id});
}

void Store::set_suspicion(golf::ShotId id, const std::string& reason) {
  database_.run("UPDATE shots SET suspect = ? WHERE id = ?", {reason, id});
}

void Store::amend(const golf::Record& record) {
  database_.run(
      "UPDATE shots SET player = ?, club = ?, excluded = ? WHERE id = ?",
      {record.shot.player, club_value(record.shot.club), std::int64_t{record.excluded ? 1 : 0}, record.shot.id});
}

void Store::set_deleted(golf::ShotId id, bool deleted) {
  // A clock that has fallen behind the latest shot must not cut short the time to undo.
  const std::optional<std::int64_t> latest = database_.integer(
      "SELECT time_ms FROM shots INDEXED BY shots_by_time WHERE +id < ? ORDER BY time_ms DESC LIMIT 1",
      {first_import_id});
  const sqlite::Value now = std::max(milliseconds_of(std::chrono::system_clock::now()), latest.value_or(0));
  database_.run("UPDATE shots SET deleted_ms = ? WHERE id = ?", {deleted ? now : sqlite::Value(nullptr), id});
}

void Store::purge() {
  database_.run("DELETE FROM shots WHERE deleted_ms < ?",
                {milliseconds_of(std::chrono::system_clock::now() - undo_period)});
}

void Store::forget_ids() {
  conditions_.forget();
  sessions_.clear();
}

std::map<std::string, std::string> Store::bay_changes() {
  std::map<std::string, std::string> changes;
  for (sqlite::Rows rows = database_.query("SELECT id, changes FROM bays"); rows.next();) {
    const std::string bay = rows.bytes();
    changes[bay] = rows.bytes();
  }
  return changes;
}

void Store::save_bay_changes(const std::string& bay, const std::string& changes) {
  if (changes.empty()) {
    database_.run("DELETE FROM bays WHERE id = ?", {bay});
  } else {
    database_.run("INSERT OR REPLACE INTO bays VALUES (?, ?)", {bay, changes});
  }
}

}  // namespace loftwire::server
