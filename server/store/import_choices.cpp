#include "server/store/import_choices.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "base/number.hpp"
#include "base/text.hpp"
#include "formats/json/equipment.hpp"
#include "protocol/json/players.hpp"

namespace loftwire::server {
namespace {

namespace shotfile = formats::shotfile;

constexpr std::size_t max_listed_choices = 200;
constexpr std::size_t max_zone_offsets = 400;
constexpr std::int64_t max_offset_minutes = std::int64_t{24} * 60;
constexpr std::int64_t max_remembered_layouts = 200;

JsonBinder column_choice_binder(shotfile::ColumnChoice& choice) {
  JsonBinder binder;
  binder.integer("column", choice.column, 1, 1000).required();
  binder.text("meaning", choice.meaning, golf::max_label_bytes).required();
  formats::add_label(binder, "unit", choice.unit);
  return binder;
}

JsonBinder club_choice_binder(shotfile::ClubChoice& choice) {
  JsonBinder binder;
  binder.text("name", choice.name, 1024).required();
  formats::add_club_or_null(binder, "club", choice.club).required();
  formats::add_label(binder, "label", choice.label);
  return binder;
}

bool read_zone_offsets(const Json& json, TimeZone& zone) {
  zone.offsets.clear();
  if (!json.is_array() || json.size() > max_zone_offsets) return false;
  for (const Json& pair : json) {
    if (!pair.is_array() || pair.size() != 2 || !pair[0].is_number_integer() || !pair[1].is_number_integer())
      return false;
    if (std::abs(pair[1].get<double>()) > max_offset_minutes) return false;
    zone.offsets.push_back({pair[0], pair[1]});
  }
  return std::ranges::is_sorted(zone.offsets, {}, &TimeZone::Offset::from_s);
}

JsonBinder import_choices_binder(ImportChoices& choices) {
  JsonBinder binder;
  protocol::add_player_name(binder, "player", choices.player);
  formats::add_club_or_null(binder, "club", choices.club);
  formats::add_label(binder, "ball_label", choices.ball_label);
  formats::add_tags(binder, "tags", choices.tags);
  binder.choice("speed_unit", choices.reading.speed_unit, shotfile::speed_unit_names);
  binder.choice("date_order", choices.reading.date_order, shotfile::date_order_names);
  binder.integer("header_line", choices.reading.header_line, 1, std::numeric_limits<int>::max());
  binder.list("columns", choices.reading.columns, max_listed_choices, column_choice_binder);
  binder.list("clubs", choices.clubs, max_listed_choices, club_choice_binder);
  const auto write_offsets = [&choices] {
    Json pairs = Json::array();
    for (const auto& [from_s, minutes_east] : choices.zone.offsets)
      pairs.push_back(Json::array({from_s, minutes_east}));
    return pairs;
  };
  binder.custom(
      "utc_offsets", fmt::format("up to {} pairs of a Unix time and minutes east of UTC, in order", max_zone_offsets),
      [&choices](const Json& json) { return read_zone_offsets(json, choices.zone); }, write_offsets);
  return binder;
}

/// Reads "-08:00", "+5:30" or "2". A query turns a plus into a space, so that may stand for it.
int minutes_east_of(std::string_view text) {
  std::string_view rest = trimmed(text);
  const bool west = rest.starts_with('-');
  if (west || rest.starts_with('+')) rest.remove_prefix(1);
  const std::size_t colon = std::min(rest.find(':'), rest.size());
  try {
    const std::int64_t minutes = 60 * whole_number("", rest.substr(0, colon), 0, 23) +
                                 (colon == rest.size() ? 0 : whole_number("", rest.substr(colon + 1), 0, 59));
    return static_cast<int>(west ? -minutes : minutes);
  } catch (const InputError&) {
    throw InputError(
        fmt::format("utc_offset takes hours and minutes, such as -08:00, not \"{}\"", printable(text, 60)));
  }
}

}  // namespace

ImportChoices ImportChoices::from_json(const Json& json) {
  ImportChoices choices;
  import_choices_binder(choices).read(json);
  std::erase_if(choices.clubs, [](const shotfile::ClubChoice& choice) { return choice.name.empty(); });
  for (const shotfile::ClubChoice& choice : choices.clubs) choices.reading.mapped_clubs.push_back(choice.name);
  return choices;
}

Json ImportChoices::json() const {
  ImportChoices bound = *this;
  return import_choices_binder(bound).values();
}

ImportRequest read_import_request(const NamedTexts& given) {
  ImportRequest request;
  if (const auto choices = given.find("choices"); choices != given.end()) {
    request.choices = within("choices", [&] { return parse_json(choices->second); });
    if (!request.choices.is_object()) throw InputError("choices takes a JSON object");
  }
  for (const auto& [name, text] : given) {
    if (name == "player" || name == "club" || name == "speed_unit" || name == "date_order")
      request.choices[name] = text;
    if (name == "utc_offset") request.choices["utc_offsets"] = Json::array({Json::array({0, minutes_east_of(text)})});
    if (name == "file_name") request.file_name = text;
    if (name == "replaces") request.replaces = whole_number(name, text, 1, std::numeric_limits<std::int64_t>::max());
  }
  ImportChoices::from_json(request.choices);
  return request;
}

Json remembered_choices(Store& store, const std::string& layout) {
  sqlite::Rows row =
      store.database().query("SELECT choices FROM import_layouts WHERE layout = ? AND json_valid(choices)", {layout});
  return row.next() ? parse_json(row.bytes()) : Json::object();
}

void remember_choices(Store& store, const std::string& layout, const ImportChoices& choices,
                      const ImportChoices* redone) {
  const Json all = choices.json();
  const Json before = redone == nullptr ? Json() : redone->json();
  Json lasting = remembered_choices(store, layout);
  for (const char* key : {"speed_unit", "date_order", "header_line", "columns", "clubs"}) {
    if (redone != nullptr && before[key] == all[key]) continue;
    lasting.erase(key);
    if (!all[key].empty()) lasting[key] = all[key];
  }
  sqlite::Database& database = store.database();
  if (lasting.empty()) return database.run("DELETE FROM import_layouts WHERE layout = ?", {layout});
  const std::string text = to_text(lasting);
  database.run("INSERT OR REPLACE INTO import_layouts VALUES (?, ?, ?)",
               {layout, text, milliseconds_of(std::chrono::system_clock::now())});
  database.run(
      "DELETE FROM import_layouts WHERE layout IN (SELECT layout FROM import_layouts ORDER BY used_ms DESC LIMIT -1 "
      "OFFSET ?)",
      {max_remembered_layouts});
}

}  // namespace loftwire::server
