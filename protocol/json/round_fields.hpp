#pragma once

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/json_binder.hpp"
#include "golf/round/round_state.hpp"

/// The fields that requests, the store and recorded rounds share.
namespace loftwire::protocol {

inline constexpr int max_round_count = 9999;  ///< Above any hole's number, and any count of strokes.
inline constexpr std::size_t max_report_bytes = 2000;

/// An object that is read through the binder that `describe` makes for it, or null.
template <typename Item>
JsonBinder& add_object_or_null(JsonBinder& binder, const std::string& key, std::optional<Item>& item,
                               JsonBinder (*describe)(Item&)) {
  const auto read = [key, &item, describe](const Json& json) {
    item.reset();
    if (json.is_object()) within(key, [&] { describe(item.emplace()).read(json); });
    return json.is_object() || json.is_null();
  };
  return binder.custom(key, "an object, or null", read,
                       [&item, describe] { return item ? describe(*item).values() : Json(); });
}

JsonBinder& add_place_or_null(JsonBinder& binder, const std::string& key, std::optional<physics::Point>& place);
/// A list with a whole number for each of a round's holes, or fewer.
JsonBinder& add_hole_numbers(JsonBinder& binder, const std::string& key, std::vector<int>& numbers);
void add_drops(JsonBinder& binder, std::vector<golf::DropOption>& drops);
JsonBinder placing_binder(golf::Placing& placing);

/// Each has the fields of the one before it, and more.
JsonBinder newcomer_binder(golf::Golfer& golfer);
JsonBinder golfer_binder(golf::Golfer& golfer);
JsonBinder saved_golfer_binder(golf::Golfer& golfer);

/// What a request and the store spell alike. Neither has the players.
JsonBinder round_rules_binder(golf::RoundPlan& plan);
JsonBinder saved_round_plan_binder(golf::RoundPlan& plan);

}  // namespace loftwire::protocol
