#include "server/core/setups.hpp"

#include <utility>

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "protocol/json/bay.hpp"

namespace loftwire::server {
namespace {

/// The venue's changes are saved like a bay's, under the one id that no bay can have.
constexpr const char* venue_id = "";

/// Takes out of `changes` every field that `body` names, whether nested, with dots, or inside "conditions".
void erase_named(Json& changes, const Json& body) {
  for (const auto& item : body.items()) {
    const std::string& key = item.key();
    const std::size_t dot = key.find('.');
    const std::string head = key.substr(0, dot);
    const Json rest = dot == std::string::npos ? item.value() : Json{{key.substr(dot + 1), item.value()}};
    if (head == "conditions") erase_named(changes, rest);
    if (!changes.contains(head)) continue;
    if (rest.is_object()) erase_named(changes[head], rest);
    if (!rest.is_object() || changes[head].empty()) changes.erase(head);
  }
}

}  // namespace

Setups::Setups(const config::Settings& settings, Store& store, StoreWriter& store_writer)
    : settings_(settings), store_writer_(store_writer), changes_(store.bay_changes()) {
  std::erase_if(changes_, [](const auto& saved) { return !Json::parse(saved.second, nullptr, false).is_object(); });
  for (const auto& saved : changes_) {
    if (saved.first != venue_id) closed_.push_back(saved.first);
  }
  follow_settings();
}

void Setups::follow_settings() {
  balls_ = config::balls_beside(settings_.conditions.ball);
  shared_ = with_changes(venue_id, {.conditions = settings_.conditions}).conditions;
}

golf::BaySetup Setups::of(const golf::NamedBay& bay) const { return with_changes(bay.id, unchanged(bay)); }

void Setups::change(const golf::NamedBay& bay, const golf::BaySetup& setup) {
  save(bay.id, protocol::setup_changes(unchanged(bay), setup));
}

void Setups::change_all(const Json& body) {
  bool reset = false;
  const auto read_over = [&](physics::Conditions conditions) {
    JsonBinder binder;
    binder.flag("reset", reset);
    formats::read_with_conditions(std::move(binder), conditions, balls_, body);
    return conditions;
  };
  shared_ = read_over(shared_);
  if (reset) shared_ = read_over(settings_.conditions);

  const Json named = reset ? Json{{"air", true}, {"wind", true}, {"ground", true}, {"ball", true}} : body;
  for (const auto& [id, text] : std::map(changes_)) {
    if (id == venue_id) continue;
    Json changes = Json::parse(text);
    erase_named(changes, named);
    if (to_text(changes) != text) save(id, changes);
  }
  std::erase_if(closed_, [this](const std::string& id) { return !changes_.contains(id); });
  save(venue_id, protocol::setup_changes({.conditions = settings_.conditions}, {.conditions = shared_}));
}

void Setups::on_closed(const std::string& id) {
  if (!changes_.contains(id)) return;
  closed_.push_back(id);
  for (; std::cmp_greater(closed_.size(), settings_.bays.max); closed_.pop_front())
    save(closed_.front(), Json::object());
}

void Setups::on_opened(const std::string& id) {
  if (changes_.contains(id)) closed_.remove(id);
}

golf::BaySetup Setups::unchanged(const golf::NamedBay& bay) const {
  return {.player = bay.player, .hand = bay.hand, .bag = settings_.bag, .conditions = shared_};
}

golf::BaySetup Setups::with_changes(const std::string& id, const golf::BaySetup& base) const {
  const auto saved = changes_.find(id);
  if (saved == changes_.end()) return base;
  Json changes = Json::parse(saved->second);
  // A ball that has left the settings must not take the player's name and the rest with it.
  const Json::json_pointer ball("/ball/profile");
  const auto is_chosen = [&](const config::Ball& known) { return changes[ball] == known->name; };
  if (changes.contains(ball) && std::none_of(balls_.begin(), balls_.end(), is_chosen)) changes["ball"].erase("profile");
  try {
    return protocol::changed_setup(base, balls_, changes);
  } catch (const InputError& error) {
    spdlog::warn("what was saved for bay \"{}\" no longer fits, and is passed over: {}", id, error.what());
    return base;
  }
}

void Setups::save(const std::string& id, const Json& changes) {
  const std::string text = changes.empty() ? "" : to_text(changes);
  if (text.empty()) {
    changes_.erase(id);
  } else {
    changes_[id] = text;
  }
  store_writer_.write([id, text](Store& store) { store.save_bay_changes(id, text); });
}

}  // namespace loftwire::server
