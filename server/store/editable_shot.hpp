#pragma once

#include <optional>
#include <string>

#include "golf/shot_change.hpp"
#include "server/store/store.hpp"

namespace loftwire::server {

/// The columns of a stored shot that can be changed, and those that a change goes by. Even a damaged shot has them.
struct EditableShot {
  golf::ShotId id = 0;
  std::int64_t session = 0;
  std::string bay;
  bool deleted = false;
  golf::ShotLabels labels;
  std::chrono::system_clock::time_point time;
};

/// It finds a deleted shot too.
std::optional<EditableShot> find_editable(Store& store, golf::ShotId id);
/// Call it inside a transaction, and regroup its session if its player has changed.
void save_labels(Store& store, golf::ShotId id, const golf::ShotLabels& labels);
void delete_shot(Store& store, golf::ShotId id, std::int64_t time_ms);
/// Brings a deleted shot back, unless an import has stored it again since. It returns false then.
bool restore_shot(Store& store, golf::ShotId id);

}  // namespace loftwire::server
