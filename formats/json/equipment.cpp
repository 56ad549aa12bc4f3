#include "formats/json/equipment.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/json/launch.hpp"

namespace loftwire::formats {

JsonBinder& add_label(JsonBinder& binder, const std::string& key, std::string& label) {
  const auto read = [key, &label](const Json& json) {
    JsonBinder().text(key, label, golf::max_label_bytes).read(Json::object({{key, json}}));
    label = std::string(trimmed(label));
    return true;
  };
  return binder.custom(key, "text", read, [&label] { return Json(label); });
}

JsonBinder& add_tags(JsonBinder& binder, const std::string& key, std::vector<std::string>& tags) {
  const auto read = [key, &tags](const Json& json) {
    std::vector<std::string> given;
    JsonBinder().texts(key, given, golf::max_tags, golf::max_label_bytes).read(Json::object({{key, json}}));
    tags.clear();
    for (const std::string& tag : given) golf::add_tag(tags, tag);
    return true;
  };
  return binder.custom(key, "a list of tags", read, [&tags] { return Json(tags); });
}

JsonBinder& add_club_or_null(JsonBinder& binder, const std::string& key, std::optional<golf::Club>& club) {
  const auto read = [key, &club](const Json& json) {
    club.reset();
    if (json.is_null()) return true;
    JsonBinder named;
    add_club(named, key, club.emplace());
    named.read(Json::object({{key, json}}));
    return true;
  };
  return binder.custom(key, "a club, or null", read, [&club] { return club ? Json(code(*club)) : Json(); });
}

JsonBinder& add_equipment(JsonBinder& binder, golf::Equipment& equipment) {
  add_label(binder, "club_label", equipment.club.label);
  binder.number("club_loft_deg", equipment.club.loft_deg, 0, golf::max_loft_deg);
  add_label(binder, "club_model", equipment.club.model);
  add_label(binder, "ball_label", equipment.ball_label);
  return add_tags(binder, "tags", equipment.tags);
}

void write_equipment(JsonWriter& out, const golf::Equipment& equipment) {
  if (!equipment.club.label.empty()) out.key("club_label").string(equipment.club.label);
  if (equipment.club.loft_deg) out.key("club_loft_deg").number(equipment.club.loft_deg);
  if (!equipment.club.model.empty()) out.key("club_model").string(equipment.club.model);
  if (!equipment.ball_label.empty()) out.key("ball_label").string(equipment.ball_label);
  if (!equipment.tags.empty()) write_texts(out.key("tags"), equipment.tags);
}

void write_texts(JsonWriter& out, const std::vector<std::string>& texts) {
  out.begin_array();
  for (const std::string& text : texts) out.string(text);
  out.end_array();
}

void write_club_or_null(JsonWriter& out, std::optional<golf::Club> club) {
  club ? out.string(code(*club)) : out.null();
}

}  // namespace loftwire::formats
