#include "server/store/import_matcher.hpp"

#include <fmt/core.h>

#include "base/names.hpp"

namespace loftwire::server {

std::optional<ImportMatcher::Stored> ImportMatcher::find(const golf::Record& record, const ImportKeys& keys) {
  // A shot that was played here has no keys, but our export gives its time and launch exactly.
  static const std::string sql = fmt::format(
      "SELECT id, time_ms, timed, fingerprint, row_key, imported_player, imported_club, imported_marks, way = 3 FROM ("
      "SELECT 1 AS way, {0} shots_by_fingerprint WHERE fingerprint = ? UNION ALL "
      "SELECT 2, {0} shots_by_row_key WHERE row_key = ? UNION ALL "
      "SELECT 3, {0} shots_by_time WHERE time_ms = ? AND bay = ? "
      "AND abs(speed_mps - ?) + abs(vla_deg - ?) + abs(hla_deg - ?) < 1e-5"
      ") WHERE replaced_by IS NULL AND {1} ORDER BY deleted_ms NOT NULL, imported_player IS NOT ?, way, id",
      "id, time_ms, timed, fingerprint, row_key, imported_player, imported_club, imported_marks, deleted_ms, "
      "replaced_by FROM shots INDEXED BY",
      imported_whole);
  const golf::Shot& shot = record.shot;
  const physics::Launch& launch = shot.strike.launch;
  sqlite::Rows rows = store_.database().query(
      sql, {sqlite::nullable(keys.fingerprint), sqlite::nullable(keys.row),
            record.timed ? sqlite::Value(milliseconds_of(shot.time)) : sqlite::Value(nullptr), shot.bay,
            launch.speed_mps, launch.vla_deg, launch.hla_deg, sqlite::nullable(keys.player)});
  while (rows.next()) {
    const golf::ShotId id = rows.integer();
    if (corrected_.contains(id)) continue;
    // A braced list is evaluated in order, so this follows the columns.
    return Stored{find_editable(store_, id).value(),
                  rows.integer(),
                  rows.integer() != 0,
                  {rows.integer_or_null(), rows.integer_or_null(), rows.integer_or_null(), rows.integer_or_null(),
                   rows.integer_or_null()},
                  rows.integer() != 0};
  }
  return std::nullopt;
}

/// For each of the player, the club and the marks, the stored value stays unless the file now says something new.
golf::ShotLabels ImportMatcher::reconcile(const Stored& stored, const golf::ShotLabels& read, ImportKeys& keys) const {
  const bool redone = is_redone(stored.shot.id);
  const auto is_news = [&](std::optional<std::int64_t> ImportKeys::*digest, bool chosen, bool read_is_empty,
                           bool stored_is_empty) {
    const bool differs = stored.keys.*digest ? stored.keys.*digest != keys.*digest : chosen || stored_is_empty;
    const bool news = differs && (redone || !read_is_empty);
    if (!news) keys.*digest = stored.keys.*digest;
    return news;
  };
  golf::ShotLabels labels = stored.shot.labels;
  golf::Equipment& equipment = labels.equipment;
  if (is_news(&ImportKeys::player, !choices_.player.empty(), read.player.empty(), labels.player.empty()) &&
      !same_name(labels.player, read.player)) {
    labels.player = read.player;
  }
  const bool names_no_club = !read.club && read.equipment.club.label.empty();
  const bool leaves_a_bag = labels.player != stored.shot.labels.player && labels.club == read.club;
  if (is_news(&ImportKeys::club, choices_.club.has_value(), names_no_club, !labels.club) || leaves_a_bag) {
    labels.club = read.club;
    equipment.club = read.equipment.club;
  }
  if (is_news(&ImportKeys::marks, /*chosen=*/false, /*read_is_empty=*/false, /*stored_is_empty=*/true)) {
    labels.excluded = labels.excluded || read.excluded;
    if (redone || !read.equipment.ball_label.empty()) equipment.ball_label = read.equipment.ball_label;
    std::erase_if(equipment.tags,
                  [&](const std::string& tag) { return redone && golf::has_tag(redone_->choices.tags, tag); });
    for (const std::string& tag : read.equipment.tags) golf::add_tag(equipment.tags, tag);
  }
  return labels;
}

ImportMatcher::Verdict ImportMatcher::match(golf::Record& record, ImportKeys& keys, bool beside_known_row) {
  const std::optional<Stored> stored = find(record, keys);
  if (!stored) return Verdict::unknown;
  // With no date, two shots can be alike by chance. One such row must not take another player's shot.
  const bool could_be_chance = !record.timed && !beside_known_row && !is_redone(stored->shot.id);
  if (could_be_chance && (stored->keys.player.value_or(*keys.player) != keys.player ||
                          stored->keys.club.value_or(*keys.club) != keys.club))
    return Verdict::unknown;
  if (stored->shot.deleted) return Verdict::deleted;
  if (stored->shot.id < first_import_id) return Verdict::duplicate;

  golf::Shot& shot = record.shot;
  const golf::ShotLabels labels = reconcile(*stored, {shot.player, shot.club, shot.equipment, record.excluded}, keys);
  shot.player = labels.player;
  shot.club = labels.club;
  shot.equipment = labels.equipment;
  record.excluded = labels.excluded;
  if (!record.timed && stored_range::time_ms.holds(static_cast<double>(stored->time_ms))) {
    shot.time = time_at(stored->time_ms);
    record.timed = stored->timed;
  }
  if (stored->found_by_time) {  // The file that it first came from must still know it.
    keys.fingerprint = stored->keys.fingerprint;
    keys.row = stored->keys.row;
  }
  const bool same_minute = milliseconds_of(shot.time) / 60'000 == stored->time_ms / 60'000;
  const bool same = same_minute && keys.fingerprint == stored->keys.fingerprint && labels == stored->shot.labels;
  if (same && !is_redone(stored->shot.id)) return Verdict::duplicate;
  corrected_.insert(stored->shot.id);
  return Verdict::correction;
}

}  // namespace loftwire::server
