#pragma once

#include <nlohmann/json.hpp>

#include "protocol/json/players.hpp"
#include "server/answers/basis.hpp"
#include "server/answers/questions.hpp"
#include "server/store/filter.hpp"

namespace loftwire::server {

/// A request's body, and the bay whose setup it changes for this question alone.
struct QuestionRequest {
  const Json& body;
  golf::Bay bay;
  formats::Balls balls;
  const HistoryReach& reach;
  ChosenShots shots;

  /// Reads the fields of `binder`, and those that every question takes.
  const golf::BaySetup& read(JsonBinder binder) {
    protocol::add_player_name(binder.ignore("bay").ignore("filter"), "player", bay.setup.player);
    add_counting_rule(binder, shots.rule);
    binder.choice("bag", bay.setup.bag, golf::bag_preset_names);
    formats::read_with_conditions(std::move(binder), bay.setup.conditions, balls, body);
    if (body.contains("filter")) shots.filter = read_filter_object(body["filter"]);
    shots.filter.reach = reach;
    return bay.setup;
  }
  /// Call it after `read`. Throws an Error if the player's history is out of reach.
  ChosenShots players_shots() const {
    reach.require_player(bay.setup.player);
    return shots;
  }
  std::optional<golf::Turn> turn() const { return bay.round ? bay.round->turn() : std::nullopt; }
};

/// It is in comparison_question.cpp.
Question ask_to_compare(QuestionRequest& request);

}  // namespace loftwire::server
