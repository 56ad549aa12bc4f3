#pragma once

#include "base/json_writer.hpp"
#include "base/timestamp.hpp"
#include "golf/activity.hpp"

namespace loftwire::protocol {

/// Adds `started` and `ended` to an open object.
inline void add_activity_times(JsonWriter& out, const golf::ActivityTimes& times) {
  out.key("started").string(iso_timestamp(times.started)).key("ended");
  times.ended ? out.string(iso_timestamp(*times.ended)) : out.null();
}

}  // namespace loftwire::protocol
