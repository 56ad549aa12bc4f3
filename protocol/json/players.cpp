#include "protocol/json/players.hpp"

#include <nlohmann/json.hpp>

#include "base/names.hpp"
#include "base/timestamp.hpp"
#include "formats/json/equipment.hpp"
#include "formats/json/launch.hpp"
#include "golf/shot.hpp"

namespace loftwire::protocol {
namespace {

JsonBinder own_club_binder(golf::OwnClub& club) {
  JsonBinder binder;
  formats::add_club(binder, "club", club.kind);
  binder.required().number("loft_deg", club.details.loft_deg, 0, golf::max_loft_deg);
  formats::add_label(binder, "label", club.details.label);
  formats::add_label(binder, "model", club.details.model);
  return binder;
}

}  // namespace

JsonBinder& add_player_name(JsonBinder& binder, const std::string& key, std::string& name) {
  const auto read = [key, &name](const Json& json) {
    JsonBinder().text(key, name, golf::max_name_bytes).read(Json::object({{key, json}}));
    name = tidy_name(name);
    return true;
  };
  return binder.custom(key, "a name", read, [&name] { return Json(name); });
}

JsonBinder profile_binder(golf::Player& player) {
  JsonBinder binder;
  binder.choice("hand", player.hand, golf::hand_codes).text("tee", player.tee, golf::max_name_bytes);
  binder.list("bag", player.bag, golf::max_bag_clubs, own_club_binder);
  return binder;
}

std::string profile_document(const golf::PlayerSummary& summary) {
  const golf::Player& player = summary.player;
  JsonWriter out;
  out.begin_object()
      .key("name")
      .string(player.name)
      .key("hand")
      .string(code(summary.hand().value_or(golf::Hand::right)));
  write_own_clubs(out.key("tee").string(player.tee).key("bag"), player.bag);
  out.key("last");
  summary.last_shot ? out.string(iso_timestamp(*summary.last_shot)) : out.null();
  return out.key("revision").integer(player.revision).end_object().take();
}

void write_own_clubs(JsonWriter& out, const std::vector<golf::OwnClub>& bag) {
  out.begin_array();
  for (const auto& [kind, details] : bag) {
    out.begin_object().key("club").string(code(kind)).key("label").string(details.label);
    out.key("loft_deg").number(details.loft_deg).key("model").string(details.model).end_object();
  }
  out.end_array();
}

}  // namespace loftwire::protocol
