#pragma once

#include <nlohmann/json.hpp>

#include "base/json_binder.hpp"
#include "base/json_writer.hpp"
#include "base/timestamp.hpp"
#include "golf/activity.hpp"

namespace loftwire::protocol {

/// Adds a field that takes a moment.
inline JsonBinder& add_time(JsonBinder& binder, const std::string& key, std::chrono::system_clock::time_point& time) {
  const auto read = [&time](const Json& json) {
    const auto parsed = json.is_string() ? parse_zoned_timestamp(json.get<std::string>()) : std::nullopt;
    time = parsed.value_or(time);
    return parsed.has_value();
  };
  return binder.custom(key, "a time such as 2027-01-31T18:00:00Z or 2027-01-31T19:00:00+01:00", read,
                       [&time] { return Json(iso_timestamp(time)); });
}

/// Adds `started` and `ended` to an open object.
inline void add_activity_times(JsonWriter& out, const golf::ActivityTimes& times) {
  out.key("started").string(iso_timestamp(times.started)).key("ended");
  times.ended ? out.string(iso_timestamp(*times.ended)) : out.null();
}

}  // namespace loftwire::protocol
