#include "formats/osm/feature.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <initializer_list>
#include <map>
#include <string_view>

#include <nlohmann/json.hpp>

#include "base/number.hpp"
#include "base/text.hpp"

namespace loftwire::formats::osm {
namespace {

constexpr std::size_t max_tag_bytes = 60;
constexpr std::string_view decimal_digits = "0123456789";

/// A feature's tags, wherever its exporter put them.
class TagTable {
 public:
  explicit TagTable(const Json& properties) { add_members(properties, /*outermost=*/true); }

  /// The value of the first of `keys` that it has.
  std::string text(std::initializer_list<std::string_view> keys) const {
    for (const std::string_view key : keys) {
      if (const auto found = values_.find(key); found != values_.end()) return found->second;
    }
    return {};
  }
  std::string word(std::string_view key) const { return lower_case(text({key})); }
  bool says(std::string_view key) const { return !word(key).empty() && word(key) != "no"; }

 private:
  void add(std::string_view key, std::string_view value) {
    if (!trimmed(value).empty()) values_.emplace(lower_case(trimmed(key)), printable(trimmed(value), max_tag_bytes));
  }

  void add_members(const Json& object, bool outermost) {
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

  /// GDAL writes "key"=>"value","key"=>"value", or the same as JSON text. Either way, quoted texts alternate.
  void add_hstore(std::string_view text) {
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

  std::map<std::string, std::string, std::less<>> values_;
};

struct KindRule {
  std::string_view key;
  std::string_view value;
  Kind kind;
  double width_m = 0;
  bool linear = false;
};

/// The first that fits counts.
constexpr auto kind_rules = std::to_array<KindRule>({
    {"golf", "hole", Kind::hole, 0, true},
    {"golf", "pin", Kind::pin},
    {"golf", "green", Kind::green},
    {"golf", "tee", Kind::tee},
    {"golf", "bunker", Kind::bunker},
    {"golf", "fairway", Kind::fairway},
    {"golf", "rough", Kind::rough},
    {"golf", "water_hazard", Kind::water, 3},
    {"golf", "lateral_water_hazard", Kind::water, 3},
    {"golf", "penalty_area", Kind::water, 3},
    {"golf", "driving_range", Kind::driving_range},
    {"golf", "cartpath", Kind::path, 2.5, true},
    {"golf", "path", Kind::path, 1.5, true},
    {"golf", "clubhouse", Kind::clubhouse},
    {"leisure", "golf_course", Kind::outline},
    {"golf", "course", Kind::outline},
    {"natural", "water", Kind::water},
    {"natural", "sand", Kind::bunker},
    {"natural", "beach", Kind::bunker},
    {"landuse", "reservoir", Kind::water},
    {"waterway", "riverbank", Kind::water},
    {"waterway", "river", Kind::water, 10, true},
    {"waterway", "canal", Kind::water, 8, true},
    {"waterway", "stream", Kind::water, 2, true},
});

/// The first run of digits, if it is from `least` to `most`.
int first_number(std::string_view text, int least, int most) {
  const std::size_t start = text.find_first_of(decimal_digits);
  if (start == std::string_view::npos || (start == 1 && text[0] == '-')) return 0;
  int number = 0;
  std::from_chars(text.data() + start, text.data() + text.size(), number);
  return number >= least && number <= most ? number : 0;
}

/// The words of a ref that say more than which hole it is: "Red" of "Red 1", and "a" of "1a".
std::string loop_of(std::string ref) {
  const auto is_filler = [](char c) { return std::string_view("0123456789#.,:;-_/()").find(c) != std::string::npos; };
  std::ranges::replace_if(ref, is_filler, ' ');
  std::string loop;
  for (const std::string_view word : split(ref, ' ')) {
    if (lower_case(word) != "hole") loop.append(loop.empty() ? "" : " ").append(word);
  }
  return loop;
}

void read_hole_tags(const TagTable& table, Tags& tags) {
  std::string ref = table.text({"ref", "golf:hole", "hole", "number"});
  if (ref.empty() && first_number(tags.name, 1, max_hole_number) > 0) ref = tags.name;
  tags.number = first_number(ref, 1, max_hole_number);
  tags.par = first_number(table.text({"par", "golf:par"}), 3, 7);
  tags.loop = table.text({"golf:course:name", "course:name", "course"});
  tags.named = !tags.loop.empty();
  if (!tags.named && tags.number > 0) tags.loop = loop_of(ref);
  if (loop_of(tags.name).empty()) tags.name.clear();
}

}  // namespace

Tags read_tags(const Json& properties) {
  const TagTable table(properties);
  const auto* rule = std::ranges::find_if(kind_rules, [&](const KindRule& r) { return table.word(r.key) == r.value; });
  if (rule == kind_rules.end()) return {};
  const bool buried = rule->kind == Kind::water && (table.says("tunnel") || table.says("covered"));
  if (buried || table.word("leisure") == "miniature_golf" || table.word("golf") == "miniature") return {};

  Tags tags{.kind = rule->kind, .name = table.text({"name", "name:en"})};
  tags.linear = rule->linear && !table.says("area");
  if (rule->width_m > 0)
    tags.width_m = std::clamp(parse_number(table.word("width")).value_or(rule->width_m), 0.5, 50.0);
  if (tags.kind == Kind::hole) {
    read_hole_tags(table, tags);
  } else {
    tags.number = first_number(table.text({"ref"}), 1, max_hole_number);
  }
  if (tags.kind == Kind::tee) {
    tags.name = table.text({"tee", "golf:tee", "colour", "color"});
    tags.name = printable(trimmed(std::string_view(tags.name).substr(0, tags.name.find(';'))), 20);
    if (!tags.name.empty() && tags.name[0] >= 'a' && tags.name[0] <= 'z') tags.name[0] -= 'a' - 'A';
  }
  return tags;
}

}  // namespace loftwire::formats::osm
