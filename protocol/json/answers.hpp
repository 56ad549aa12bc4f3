#pragma once

#include <string>

#include "play/answers/best_launch.hpp"
#include "play/answers/caddie.hpp"
#include "play/answers/miss.hpp"
#include "play/answers/plays_like.hpp"
#include "play/answers/yardage_card.hpp"

/// The answers, as the API and the commands give them.
namespace loftwire::protocol {

/// Whose shots an answer stands on.
struct Basis {
  std::string player;
  play::BagPreset bag = play::BagPreset::average;
  play::Repertoire repertoire;
  bool kicked = false;  ///< Kicks then stand in for the bag.
};

std::string card_document(const Basis& basis, const play::YardageCard& card);
std::string miss_document(const play::Shot& shot, const play::Miss& miss);
std::string plays_like_document(const Basis& basis, const play::Target& target, const play::PlaysLike& answer);
std::string advice_document(const Basis& basis, const play::Round& round, const play::Advice& advice);
/// `basis` is null where the launch was given.
std::string launch_map_document(const Basis* basis, const play::LaunchMap& map);

}  // namespace loftwire::protocol
