#include "recorder.hpp"

#include <algorithm>
#include <utility>

namespace loftwire::physics {

Recorder::Recorder(Keep keep) : keep_(keep) {
  if (keep == Keep::peak_only) return;
  // Room for any ordinary shot.
  knots_.reserve(96);
  events_.reserve(16);
}

Trajectory Recorder::finish(const Outcome& outcome) && {
  if (peak_.kind == EventKind::apex) events_.insert(std::ranges::lower_bound(events_, peak_.t, {}, &Event::t), peak_);
  return {std::move(knots_), std::move(events_), outcome};
}

}  // namespace loftwire::physics
