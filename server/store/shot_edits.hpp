#pragma once

#include <optional>
#include <vector>

#include "server/core/rights.hpp"
#include "server/store/edit_log.hpp"

namespace loftwire::server {

inline constexpr std::size_t max_edited_shots = 100'000;

/// Who asks for an edit. The default may change any shot.
struct Editor {
  Rights rights{.watch = true, .control = true};
  HistoryReach reach;
};

struct EditRequest {
  std::vector<golf::ShotId> shots;
  std::optional<Filter> filter;  ///< It chooses the shots instead, if it is set.
  golf::ShotChange change;
  std::optional<bool> deleted;  ///< If it is set, the shots are deleted or brought back, and not changed.
};

/// Each of these changes all its shots or none, in a transaction of its own, and throws an Error if it is refused.
Edit edit_shots(Store& store, const EditRequest& request, const Editor& editor = {});
Edit undo_edit(Store& store, std::int64_t id, const Editor& editor = {});

/// The latest 50 that the editor may undo, newest first.
std::vector<Edit> latest_edits(Store& store, const Editor& editor = {});

}  // namespace loftwire::server
