#include "server/store/editable_shot.hpp"

#include <fmt/core.h>

namespace loftwire::server {

std::optional<EditableShot> find_editable(Store& store, golf::ShotId id) {
  sqlite::Rows row = store.database().query(
      std::string("SELECT session, bay, deleted_ms NOT NULL, player, club, club_label, club_loft_deg, club_model, "
                  "ball_label, tags, excluded, time_ms FROM shots WHERE id = ? AND ") +
          imported_whole,
      {id});
  if (!row.next()) return std::nullopt;
  EditableShot shot{id, row.integer(), row.bytes(), row.integer() != 0};
  golf::ShotLabels& labels = shot.labels;
  labels.player = row.bytes();
  labels.club = golf::parse_club(row.bytes());
  labels.equipment.club.label = row.bytes();
  if (!row.take_null()) labels.equipment.club.loft_deg = row.real();
  labels.equipment.club.model = row.bytes();
  labels.equipment.ball_label = row.bytes();
  labels.equipment.tags = read_tags(row.bytes());
  labels.excluded = row.integer() != 0;
  shot.time = time_at(row.integer());
  return shot;
}

void save_labels(Store& store, golf::ShotId id, const golf::ShotLabels& labels) {
  const golf::Equipment& equipment = labels.equipment;
  const std::string player = store.players().spelling_for_shot(labels.player);
  const std::string tags = tags_text(equipment.tags);
  store.database().run(
      "UPDATE shots SET player = ?, club = ?, club_label = ?, club_loft_deg = ?, club_model = ?, ball_label = ?, "
      "tags = ?, excluded = ? WHERE id = ?",
      {player, club_value(labels.club), equipment.club.label, sqlite::nullable(equipment.club.loft_deg),
       equipment.club.model, equipment.ball_label, tags, sqlite::flag_value(labels.excluded), id});
}

void delete_shot(Store& store, golf::ShotId id, std::int64_t time_ms) {
  store.database().run("UPDATE shots SET deleted_ms = ? WHERE id = ?", {time_ms, id});
}

bool restore_shot(Store& store, golf::ShotId id) {
  // A shot that was played here has no keys, but its export gave its time and launch exactly.
  static const std::string find_twin = fmt::format(
      "SELECT twin.id FROM shots AS own, shots AS twin WHERE own.id = ? AND twin.id != own.id "
      "AND twin.deleted_ms IS NULL AND (twin.fingerprint = own.fingerprint OR twin.row_key = own.row_key OR "
      "(twin.time_ms = own.time_ms AND abs(twin.speed_mps - own.speed_mps) < 1e-5 AND own.id < {0} AND +twin.id >= "
      "{0}))",
      first_import_id);
  if (store.database().integer(find_twin, {id})) return false;
  store.database().run("UPDATE shots SET deleted_ms = NULL, replaced_by = NULL WHERE id = ?", {id});
  return true;
}

}  // namespace loftwire::server
