#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "base/text.hpp"

namespace loftwire::formats::osm {

/// A feature's tags, wherever its exporter put them.
class TagTable {
 public:
  explicit TagTable(const Json& properties) { add_members(properties, /*outermost=*/true); }

  /// The value of the first of `keys` that it has.
  std::string text(std::initializer_list<std::string_view> keys) const;
  std::string word(std::string_view key) const { return lower_case(text({key})); }
  bool says(std::string_view key) const { return !word(key).empty() && word(key) != "no"; }

 private:
  void add(std::string_view key, std::string_view value);
  void add_members(const Json& object, bool outermost);
  void add_hstore(std::string_view text);

  std::map<std::string, std::string, std::less<>> values_;
};

}  // namespace loftwire::formats::osm
