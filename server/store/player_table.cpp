#include "server/store/player_table.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "base/names.hpp"
#include "base/text.hpp"
#include "protocol/json/players.hpp"
#include "server/store/damage.hpp"
#include "server/store/schema.hpp"
#include "server/store/shot_row.hpp"

namespace loftwire::server {
namespace {

const std::string& select_summaries() {
  static const std::string sql = fmt::format(
      "SELECT name, revision, profile, "
      "(SELECT hand {0} AND +id < {1} ORDER BY time_ms DESC LIMIT 1), "
      "(SELECT time_ms {0} AND {2} ORDER BY time_ms DESC LIMIT 1) AS last FROM players ",
      "FROM shots INDEXED BY shots_by_player WHERE player = name AND deleted_ms IS NULL", first_import_id,
      imported_whole);
  return sql;
}

golf::Player read_player_columns(sqlite::Rows& row) {
  golf::Player bare{.name = row.bytes(), .revision = static_cast<int>(row.integer())};
  if (row.take_null()) return bare;
  try {
    golf::Player player = bare;
    protocol::profile_binder(player).read(parse_json(row.bytes()));
    return player;
  } catch (const InputError& error) {
    spdlog::warn("a player's profile is damaged in the store, and is passed over: {}", error.what());
    return bare;
  }
}

golf::PlayerSummary read_player_summary(sqlite::Rows& row) {
  golf::PlayerSummary summary{read_player_columns(row)};
  if (!row.take_null())
    summary.last_hand = row.bytes() == code(golf::Hand::left) ? golf::Hand::left : golf::Hand::right;
  if (const std::optional<std::int64_t> last_ms = row.integer_or_null()) {
    summary.last_shot = time_at(stored_range::time_ms.holds(static_cast<double>(*last_ms)) ? *last_ms : 0);
  }
  return summary;
}

}  // namespace

void PlayerTable::note(const std::string& name) {
  const std::string key = folded_name(name);
  if (!key.empty()) database_.run("INSERT OR IGNORE INTO players (key, name) VALUES (?, ?)", {key, name});
}

void PlayerTable::note_card(const std::string& name) {
  note(name);
  database_.run("UPDATE players SET has_card = 1 WHERE key = folded(?) AND NOT has_card", {name});
}

std::string PlayerTable::spelling_for_shot(const std::string& name) {
  if (const std::string* known = spellings_.find(name)) return *known;
  std::string spelling = tidy_name(name);
  if (spelling.empty()) return spelling;
  note(spelling);
  const std::string stored = at(name).player.name;
  // The shots of an import that is under way count here, so that its first spelling holds for all its rows.
  if (stored == spelling || has_profile(name) || has_card(name) ||
      database_.integer("SELECT id FROM shots WHERE player = ? AND deleted_ms IS NULL", {stored})) {
    return spellings_.put(name, stored);
  }
  database_.run("UPDATE players SET name = ?1 WHERE key = folded(?1)", {spelling});
  database_.run("UPDATE shots SET player = ? WHERE player = ?", {spelling, stored});
  forget();
  return spellings_.put(name, std::move(spelling));
}

void PlayerTable::save(const golf::Player& player) {
  golf::Player bound = player;
  const std::string profile = to_text(protocol::profile_binder(bound).values());
  database_.run(
      "INSERT INTO players (key, name, profile, revision, changed_ms) VALUES (folded(?1), ?1, ?2, ?3, ?4) "
      "ON CONFLICT (key) DO UPDATE SET profile = ?2, revision = ?3, changed_ms = ?4",
      {player.name, profile, std::int64_t{player.revision} + 1, milliseconds_of(std::chrono::system_clock::now())});
}

std::optional<golf::PlayerSummary> PlayerTable::find(std::string_view name) {
  sqlite::Rows row = database_.query(select_summaries() + "WHERE key = folded(?)", {name});
  return row.next() ? std::optional(read_player_summary(row)) : std::nullopt;
}

golf::PlayerSummary PlayerTable::at(std::string_view name) {
  std::optional<golf::PlayerSummary> found = find(name);
  if (!found) throw Error(ErrorKind::not_found, fmt::format("there is no player \"{}\"", printable(name)));
  return std::move(*found);
}

std::vector<golf::OwnClub> PlayerTable::bag_of(std::string_view name) {
  sqlite::Rows row = database_.query("SELECT name, revision, profile FROM players WHERE key = folded(?)", {name});
  return row.next() ? read_player_columns(row).bag : std::vector<golf::OwnClub>();
}

bool PlayerTable::has_profile(std::string_view name) {
  return database_.integer("SELECT 1 FROM players WHERE key = folded(?) AND profile NOT NULL", {name}).has_value();
}

bool PlayerTable::has_card(std::string_view name) {
  return database_.integer("SELECT 1 FROM players WHERE key = folded(?) AND has_card", {name}).has_value();
}

bool PlayerTable::is_listed(std::string_view name) {
  const std::optional<golf::PlayerSummary> found = find(name);
  return found && (found->last_shot || has_profile(name) || has_card(name));
}

std::vector<golf::PlayerSummary> PlayerTable::listed(std::size_t limit) {
  std::vector<golf::PlayerSummary> players;
  sqlite::Rows rows = database_.query(select_summaries() +
                                          "WHERE profile NOT NULL OR has_card OR last NOT NULL "
                                          "ORDER BY max(changed_ms, coalesce(last, 0)) DESC, key LIMIT ?",
                                      {static_cast<std::int64_t>(limit)});
  while (rows.next()) players.push_back(read_player_summary(rows));
  return players;
}

}  // namespace loftwire::server
