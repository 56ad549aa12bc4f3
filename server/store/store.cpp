#include "server/store/store.hpp"

#include <stdexcept>

#include <fmt/core.h>

#include "server/store/open_store.hpp"
#include "server/store/version_1_shots.hpp"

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
      sessions_(database_, settings.store.session_gap_minutes) {
  adopt_version_1_shots(*this);
}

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

void Store::add(golf::Record record, const ImportKeys& keys) {
  if (!record.outcome || !golf::has_ground(record.shot)) {
    throw std::invalid_argument(fmt::format("shot {} cannot be stored without its outcome and ground", record.shot.id));
  }
  record.shot.player = players_.spelling_for_shot(record.shot.player);
  record.session = sessions_.session_of(record.shot);
  insert_row(database_, conditions_, record, keys);
}

void Store::set_club_data(golf::ShotId id, const golf::ClubData& data) {
  database_.run("UPDATE shots SET club_data = ? WHERE id = ?", {club_data_text(data), id});
}

void Store::set_suspicion(golf::ShotId id, const std::string& reason) {
  database_.run("UPDATE shots SET suspect = ? WHERE id = ?", {reason, id});
}

std::int64_t Store::deletion_time_ms() {
  const std::optional<std::int64_t> latest = database_.integer(
      "SELECT time_ms FROM shots INDEXED BY shots_by_time WHERE +id < ? ORDER BY time_ms DESC LIMIT 1",
      {first_import_id});
  return std::max(milliseconds_of(std::chrono::system_clock::now()), latest.value_or(0));
}

void Store::purge() {
  database_.run("DELETE FROM shots WHERE deleted_ms < ?",
                {milliseconds_of(std::chrono::system_clock::now() - undo_period)});
  database_.run(
      "DELETE FROM import_records WHERE NOT EXISTS (SELECT 1 FROM shots WHERE shots.id BETWEEN first_shot AND "
      "last_shot)");
}

void Store::forget_ids() {
  conditions_.forget();
  sessions_.forget();
  players_.forget();
}

void Store::forget_what_others_changed() {
  const std::int64_t version = database_.integer("PRAGMA data_version").value();
  if (std::exchange(data_version_, version) == version) return;
  sessions_.forget();
  players_.forget();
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
