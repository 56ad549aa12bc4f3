#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>

#include "physics/conditions.hpp"

namespace loftwire::formats::shotfile {

/// Writes the JSON members that give a record's conditions, and its ball unless that is the built-in one. They are slow
/// to write, and a history has few that differ in more than the wind's seed, so the latest are remembered.
class ConditionsText {
 public:
  /// Inside a quoted cell of CSV, quotes are doubled.
  enum class Quotes { single, doubled };

  explicit ConditionsText(Quotes quotes) : quotes_(quotes) {}

  /// The text is valid until the next call.
  std::string_view members(const physics::Conditions& conditions);

 private:
  static constexpr std::size_t max_remembered = 64;

  struct Entry {
    physics::Conditions conditions;
    std::string text;
    std::size_t seed_at = 0;  ///< Where the seed's digits start in `text`.
  };

  Quotes quotes_;
  std::deque<Entry> entries_;  ///< The newest is first.
};

}  // namespace loftwire::formats::shotfile
