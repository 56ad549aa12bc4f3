#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "server/store/editable_shot.hpp"

namespace loftwire::server {

/// One change to any number of shots.
struct Edit {
  std::optional<std::int64_t> id;  ///< Unset if no shot needed changing.
  std::chrono::system_clock::time_point time = std::chrono::system_clock::now();
  std::optional<std::string> bay;  ///< That of the token which made it.
  std::int64_t shots = 0;
  std::string action;                 ///< Such as "Moved 12 shots to".
  std::optional<std::string> player;  ///< Whom they were moved to.
  bool undone = false;
  std::optional<std::int64_t> restored;  ///< How many shots were changed back, in the answer to an undo.

  std::string text() const;
  std::string json() const;
};

/// The tables `edits` and `edited_values`, which hold what it takes to undo the latest edits. Call what writes inside a
/// transaction.
class EditLog {
 public:
  static constexpr std::int64_t max_kept = 1000;

  explicit EditLog(Store& store) : store_(store) {}

  /// Gives the edit its id, and forgets those that are too old to undo.
  void add(Edit& edit);
  void add_values(std::int64_t edit, const EditableShot& before, const EditableShot& after);
  /// Notes that an edit deletes all the shots in a range of ids that are not deleted yet.
  void add_deletions(std::int64_t edit, golf::ShotId first, golf::ShotId last);
  void mark_undone(std::int64_t edit);

  /// Throws an Error if there is none, or it is too old to undo.
  Edit at(std::int64_t id);
  /// Newest first. Given a bay, only those that its token made.
  std::vector<Edit> latest(std::size_t limit, const std::optional<std::string>& bay);
  std::vector<golf::ShotId> shots_of(std::int64_t edit);
  /// A shot with each value put back that the edit changed, and that nothing has changed since.
  EditableShot before(std::int64_t edit, EditableShot shot);

 private:
  Store& store_;
};

}  // namespace loftwire::server
