#include "server/store/shot_edits.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "base/text.hpp"

namespace loftwire::server {
namespace {

/// Writes changed shots, and keeps their sessions true.
class ShotWriter {
 public:
  explicit ShotWriter(Store& store) : store_(store), deleted_ms_(store.deletion_time_ms()) {}

  /// Returns false if nothing changed, as when an import has stored a deleted shot again.
  bool write(const EditableShot& before, const EditableShot& after) {
    const bool relabelled = before.labels != after.labels;
    if (relabelled) save_labels(store_, after.id, after.labels);
    if (before.labels.player != after.labels.player) mixed_sessions_.insert(before.session);
    if (before.deleted == after.deleted) return relabelled;
    if (!after.deleted) return restore_shot(store_, after.id);
    delete_shot(store_, after.id, deleted_ms_);
    return true;
  }

  void finish() { store_.sessions().regroup(mixed_sessions_); }

 private:
  Store& store_;
  std::int64_t deleted_ms_;
  std::set<std::int64_t> mixed_sessions_;
};

std::vector<golf::ShotId> chosen_shots(Store& store, const EditRequest& request) {
  std::vector<golf::ShotId> ids = request.filter ? store.ids(*request.filter, max_edited_shots + 1) : request.shots;
  if (ids.size() > max_edited_shots) {
    throw InputError(fmt::format("one edit may change up to {} shots; choose fewer", max_edited_shots));
  }
  std::sort(ids.begin(), ids.end());
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

using ShotBeforeAndAfter = std::pair<EditableShot, EditableShot>;

std::vector<ShotBeforeAndAfter> planned_changes(Store& store, const std::vector<golf::ShotId>& ids,
                                                const EditRequest& request, const Editor& editor) {
  std::map<std::string, std::vector<golf::OwnClub>> bags;
  const auto bag_of = [&](const std::string& player) -> const std::vector<golf::OwnClub>& {
    const auto [place, is_new] = bags.try_emplace(player);
    if (is_new) place->second = store.players().bag_of(player);
    return place->second;
  };
  golf::ShotChange change = request.change;
  if (change.player) {
    if (store.players().is_listed(*change.player)) editor.reach.require_player(*change.player);
    change.player = store.players().spelling_for_shot(*change.player);
  }
  std::vector<ShotBeforeAndAfter> changes;
  for (const golf::ShotId id : ids) {
    const std::optional<EditableShot> shot = find_editable(store, id);
    if (!shot || (shot->deleted && !request.deleted))
      throw Error(ErrorKind::not_found, fmt::format("there is no shot {}", id));
    const golf::ShotLabels& labels = shot->labels;
    editor.rights.require_control_of(shot->bay);
    editor.rights.require_own_time(shot->time);
    editor.reach.require_shot(labels.player, shot->bay);
    EditableShot after = *shot;
    after.deleted = request.deleted.value_or(false);
    after.labels = change.applied_to(labels, bag_of(labels.player), bag_of(change.player.value_or(labels.player)));
    if (after.labels != labels || after.deleted != shot->deleted) changes.emplace_back(*shot, std::move(after));
  }
  return changes;
}

std::string action_text(const EditRequest& request, std::size_t count) {
  const std::string shots = count_text(count, "shot");
  const golf::ShotChange& change = request.change;
  if (request.deleted) return (*request.deleted ? "Deleted " : "Restored ") + shots;
  if (change.player) return fmt::format("Moved {} to", shots);
  if (change.names_club || change.club_label) return "Changed the club of " + shots;
  if (change.ball_label) return "Changed the ball of " + shots;
  if (change.excluded) return (*change.excluded ? "Excluded " : "Included ") + shots;
  return "Changed the tags of " + shots;
}

}  // namespace

Edit edit_shots(Store& store, const EditRequest& request, const Editor& editor) {
  Edit edit{.bay = editor.rights.control ? std::nullopt : editor.rights.bay, .action = "No shot needed changing"};
  const std::vector<golf::ShotId> ids = chosen_shots(store, request);  // A search must not hold up live shots.
  store.transact([&] {
    const std::vector<ShotBeforeAndAfter> changes = planned_changes(store, ids, request, editor);
    if (changes.empty()) return;
    edit.shots = std::ssize(changes);
    edit.action = action_text(request, changes.size());
    if (request.change.player) edit.player = changes.front().second.labels.player;
    EditLog log(store);
    log.add(edit);
    ShotWriter writer(store);
    for (const auto& [before, after] : changes) {
      if (!writer.write(before, after)) {
        throw Error(ErrorKind::conflict,
                    fmt::format("an import has stored shot {} again, so it would be there twice", after.id));
      }
      log.add_values(*edit.id, before, after);
    }
    writer.finish();
  });
  return edit;
}

Edit undo_edit(Store& store, std::int64_t id, const Editor& editor) {
  Edit edit;
  store.transact([&] {
    EditLog log(store);
    edit = log.at(id);
    edit.bay ? editor.rights.require_control_of(*edit.bay) : editor.rights.require_control();
    if (edit.undone) throw Error(ErrorKind::conflict, "that edit has been undone already");
    edit.restored = 0;
    ShotWriter writer(store);
    for (const golf::ShotId shot_id : log.shots_of(id)) {
      const std::optional<EditableShot> now = find_editable(store, shot_id);
      if (!now) continue;
      editor.rights.require_own_time(now->time);
      const EditableShot earlier = log.before(id, *now);
      if (!editor.reach.reaches(now->labels.player)) editor.reach.require_shot(earlier.labels.player, now->bay);
      if (writer.write(*now, earlier)) ++*edit.restored;
    }
    writer.finish();
    log.mark_undone(id);
    edit.undone = true;
  });
  return edit;
}

std::vector<Edit> latest_edits(Store& store, const Editor& editor) {
  constexpr std::size_t max_listed = 50;
  std::vector<Edit> edits = EditLog(store).latest(max_listed, editor.rights.control ? std::nullopt : editor.rights.bay);
  std::erase_if(edits, [&](const Edit& edit) { return edit.player && !editor.reach.reaches(*edit.player); });
  return edits;
}

}  // namespace loftwire::server
