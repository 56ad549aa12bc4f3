#pragma once

#include <optional>
#include <set>

#include "server/store/editable_shot.hpp"
#include "server/store/import_records.hpp"

namespace loftwire::server {

/// Finds the rows of a file among the stored shots, so that no import doubles a shot or loses its owner's edits.
class ImportMatcher {
 public:
  enum class Verdict {
    unknown,     ///< It is not in the store.
    duplicate,   ///< It is there, and was read in the same way.
    correction,  ///< It is there, but was read differently. It is to take the stored one's place.
    deleted,     ///< Its owner has deleted it.
  };

  /// `redone` is the import that this one replaces, if any. It and `choices` must outlive the matcher.
  ImportMatcher(Store& store, const ImportChoices& choices, const std::optional<ImportRecord>& redone)
      : store_(store), choices_(choices), redone_(redone) {}

  /// If the shot is stored, the record and its keys take over whatever its owner has changed since.
  /// `beside_known_row` says that the row before or after it is known too, or that the file has no other.
  Verdict match(golf::Record& record, ImportKeys& keys, bool beside_known_row);
  bool knows(const golf::Record& record, const ImportKeys& keys) { return find(record, keys).has_value(); }
  /// The stored shots that corrections take the place of.
  const std::set<golf::ShotId>& corrected() const { return corrected_; }

 private:
  struct Stored {
    EditableShot shot;
    std::int64_t time_ms = 0;
    bool timed = false;
    ImportKeys keys;
    bool found_by_time = false;
  };

  std::optional<Stored> find(const golf::Record& record, const ImportKeys& keys);
  golf::ShotLabels reconcile(const Stored& stored, const golf::ShotLabels& read, ImportKeys& keys) const;
  bool is_redone(golf::ShotId id) const { return redone_ && id >= redone_->first_shot && id <= redone_->last_shot; }

  Store& store_;
  const ImportChoices& choices_;
  const std::optional<ImportRecord>& redone_;
  std::set<golf::ShotId> corrected_;
};

}  // namespace loftwire::server
