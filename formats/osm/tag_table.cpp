#include "formats/osm/tag_table.hpp"

#include <array>

#include <nlohmann/json.hpp>

namespace loftwire::formats::osm {
namespace {

constexpr std::size_t max_tag_bytes = 60;

}  // namespace

std::string TagTable::text(std::initializer_list<std::string_view> keys) const {
  for (const std::string_view key : keys) {
    if (const auto found = values_.find(key); found != values_.end()) return found->second;
  }
  return {};
}

void TagTable::add(std::string_view key, std::string_view value) {
  if (!trimmed(value).empty()) values_.emplace(lower_case(trimmed(key)), printable(trimmed(value), max_tag_bytes));
}

void TagTable::add_members(const Json& object, bool outermost) {
  if (!object.is_object()) return;
  for (const auto& [key, value] : object.items()) {
    if (outermost && (key == "tags" || key == "other_tags" || key == "all_tags")) {
      add_members(value, /*outermost=*/false);
      if (value.is_string()) add_hstore(value.get_ref<const std::string&>());
    } else if (value.is_string()) {
      add(key, value.get_ref<const std::string&>());
    } else if (value.is_number()) {
      add(key, value.dump());
    }
  }
}

// GDAL writes "key"=>"value","key"=>"value", or the same as JSON text. Either way, quoted texts alternate.
void TagTable::add_hstore(std::string_view text) {
  std::array<std::string, 2> pair;
  std::size_t quotes = 0;
  constexpr std::size_t max_quotes = 4096;
  for (std::size_t i = 0; i < text.size() && quotes < max_quotes; ++i) {
    if (text[i] != '"') {
      if (text[i] == '\\' && i + 1 < text.size()) ++i;
      if (quotes % 2 == 1) pair.at(quotes / 2 % 2) += text[i];
    } else if (++quotes % 4 == 0) {
      add(pair[0], pair[1]);
      pair = {};
    }
  }
}

}  // namespace loftwire::formats::osm
