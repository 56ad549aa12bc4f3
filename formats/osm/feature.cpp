#include "formats/osm/feature.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <initializer_list>
#include <string_view>

#include "base/number.hpp"
#include "base/text.hpp"
#include "formats/osm/tag_table.hpp"

namespace loftwire::formats::osm {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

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
    {"waterway", "ditch", Kind::water, 1.5, true},
    {"waterway", "drain", Kind::water, 1.5, true},
    {"natural", "coastline", Kind::coastline, 0, true},
});

/// Likewise, where none of those fits.
constexpr auto surroundings_rules = std::to_array<KindRule>({
    {"natural", "tree", Kind::tree},
    {"natural", "shrub", Kind::tree},
    {"natural", "tree_row", Kind::tree_row, 0, true},
    {"natural", "wood", Kind::wood},
    {"natural", "scrub", Kind::wood},
    {"landuse", "forest", Kind::wood},
    {"highway", "path", Kind::path, 1.5, true},
    {"highway", "footway", Kind::path, 1.5, true},
    {"highway", "cycleway", Kind::path, 2, true},
    {"highway", "track", Kind::path, 2.5, true},
    {"highway", "service", Kind::path, 3.5, true},
    {"highway", "residential", Kind::path, 5.5, true},
    {"highway", "unclassified", Kind::path, 5.5, true},
    {"highway", "tertiary", Kind::path, 7, true},
    {"highway", "secondary", Kind::path, 7, true},
    {"highway", "primary", Kind::path, 8, true},
});

bool is_any_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

/// "12", "12.5 m", "12,5" or "40 ft". 0 if it is no length.
double metres_in(std::string text) {
  std::ranges::replace(text, ',', '.');
  const std::size_t end = std::min(text.find_first_not_of("0123456789."), text.size());
  const bool in_feet = text.find("ft") != std::string::npos || text.find('\'') != std::string::npos;
  return parse_number(text.substr(0, end)).value_or(0) * (in_feet ? 0.3048 : 1);
}

std::vector<physics::TreeKind> tree_kinds_of(const TagTable& table, bool is_single) {
  using enum physics::TreeKind;
  if (is_any_of(table.word("natural"), {"scrub", "shrub"})) return {bush};
  const std::string leaves = table.word("leaf_type");
  const std::string name = lower_case(table.text({"genus", "species", "taxon", "genus:en", "species:en"})) + leaves;
  const auto mentions = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return name.find(word) != std::string::npos; });
  };
  if (mentions({"palm ", "palmae", "arecaceae", "phoenix", "washingtonia", "cocos", "sabal"}) || name.ends_with("palm"))
    return {palm};
  if (mentions({"betula", "birch"})) return {birch};
  if (mentions({"picea", "abies", "spruce"})) return {spruce};
  if (mentions({"pinus", "pine"})) return {pine};
  if (is_single) return {leaves == "needleleaved" ? pine : broadleaf};
  if (leaves == "needleleaved") return {pine, pine, spruce};
  if (leaves == "broadleaved") return {broadleaf, broadleaf, broadleaf, birch};
  return {broadleaf, broadleaf, birch, pine, pine};
}

void read_solid_tags(const TagTable& table, Tags& tags) {
  constexpr double level_m = 3;
  tags.height_m = metres_in(table.word("height"));
  if (tags.is_building) {
    if (tags.height_m == 0) tags.height_m = level_m * metres_in(table.word("building:levels"));
    if (tags.height_m == 0 && is_any_of(table.word("building"), {"shed", "hut", "garage", "garages", "toilets"}))
      tags.height_m = level_m;
    return;
  }
  tags.crown_m = metres_in(table.word("diameter_crown"));
  tags.tree_kinds = tree_kinds_of(table, tags.kind == Kind::tree);
}

/// Whether the thing is underground, dry, or a footpath that is only trodden grass.
bool plays_as_nothing(const TagTable& table, const KindRule& rule) {
  if (rule.kind == Kind::water) {
    const bool dry = rule.key != "golf" && table.word("intermittent") == "yes";
    return dry || table.says("tunnel") || table.says("covered");
  }
  if (rule.kind == Kind::path && table.says("tunnel")) return true;
  if (rule.key != "highway" || table.says("bridge")) return false;
  const std::string surface = table.word("surface");
  const bool may_be_trodden = is_any_of(rule.value, {"path", "footway", "track"}) && !table.says("golf_cart");
  return is_any_of(surface, {"grass", "ground", "dirt", "earth", "sand"}) || (may_be_trodden && surface.empty());
}

bool has_walls(const TagTable& table) {
  const bool buried = table.word("layer").starts_with('-') || table.word("location") == "underground" ||
                      table.word("parking") == "underground";
  return table.says("building") && table.word("building") != "roof" && !buried;
}

/// Of kind `other` if none fits.
KindRule rule_for(const TagTable& table, bool& surroundings) {
  const auto fits = [&](const KindRule& rule) { return table.word(rule.key) == rule.value; };
  if (const auto* rule = std::ranges::find_if(kind_rules, fits); rule != kind_rules.end()) {
    // A stream may be tagged as water too, and is then an area only if it is closed.
    const bool may_be_a_line = rule->kind == Kind::water && rule->width_m == 0 &&
                               is_any_of(table.word("waterway"), {"stream", "ditch", "drain", "river", "canal"});
    return may_be_a_line ? KindRule{rule->key, rule->value, Kind::water, 3} : *rule;
  }
  surroundings = true;
  if (table.says("building")) return {"building", "", Kind::building};
  const auto* rule = std::ranges::find_if(surroundings_rules, fits);
  return rule != surroundings_rules.end() ? *rule : KindRule{"", "", Kind::other};
}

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
  // A name such as "Palm Hole 3" says which course the hole is on.
  if (tags.loop.empty() && tags.number > 0 && first_number(tags.name, 1, max_hole_number) == tags.number) {
    tags.loop = loop_of(tags.name.substr(0, tags.name.find_first_of(decimal_digits)));
  }
  tags.stroke_index = first_number(table.text({"handicap", "golf:handicap"}), 1, 18);
  if (loop_of(tags.name).empty()) tags.name.clear();
}

}  // namespace

Tags read_tags(const Json& properties) {
  const TagTable table(properties);
  bool surroundings = false;
  const KindRule rule = rule_for(table, surroundings);
  if (rule.kind == Kind::other || plays_as_nothing(table, rule)) return {};
  if (table.word("leisure") == "miniature_golf" || table.word("golf") == "miniature") return {};

  Tags tags{.kind = rule.kind, .name = table.text({"name", "name:en"}), .surroundings = surroundings};
  if (rule.kind == Kind::path && table.says("bridge")) tags.kind = Kind::bridge;
  tags.linear = rule.linear && !table.says("area") && table.word("type") != "multipolygon";
  const double width_m = metres_in(table.word("width"));
  if (rule.width_m > 0) tags.width_m = std::clamp(width_m > 0 ? width_m : rule.width_m, 0.5, 50.0);
  tags.is_building = has_walls(table);
  if (tags.is_building || (surroundings && rule.width_m == 0)) read_solid_tags(table, tags);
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
