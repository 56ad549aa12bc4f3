#pragma once

#include <string>

#include "analysis/answers/best_launch.hpp"
#include "analysis/answers/caddie.hpp"
#include "analysis/answers/miss.hpp"
#include "analysis/answers/plays_like.hpp"
#include "analysis/answers/putting_pace.hpp"
#include "analysis/answers/yardage_card.hpp"

/// The answers, as the API and the commands give them.
namespace loftwire::protocol {

/// Whose shots an answer stands on.
struct Basis {
  std::string player;
  golf::BagPreset bag = golf::BagPreset::average;
  analysis::Repertoire repertoire;
  golf::Sport sport = golf::Sport::golf;
  analysis::Counting counting;
};

std::string card_document(const Basis& basis, const analysis::YardageCard& card);
std::string miss_document(const golf::Shot& shot, const analysis::Miss& miss);
std::string plays_like_document(const Basis& basis, const analysis::Target& target, const analysis::PlaysLike& answer);
std::string advice_document(const Basis& basis, const golf::Round& round, const analysis::Advice& advice);
std::string putt_read_document(const analysis::PuttRead& read);
/// `putts` are all from one device.
std::string pace_document(std::span<const golf::Shot> putts, double distance_m, const analysis::PaceMatch& match);
/// `basis` is null where the launch was given.
std::string launch_map_document(const Basis* basis, const analysis::LaunchMap& map);

}  // namespace loftwire::protocol
