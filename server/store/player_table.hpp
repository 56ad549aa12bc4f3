#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "golf/player.hpp"
#include "server/store/sqlite.hpp"

namespace loftwire::server {

/// The table `players`. A name that has only been used is listed for as long as it has shots or a card, so a slip of
/// the keyboard vanishes once its shots are moved. Call what writes inside a transaction.
class PlayerTable {
 public:
  explicit PlayerTable(sqlite::Database& database) : database_(database) {}

  /// Makes sure that a name is known, so that it can be renamed and erased.
  void note(const std::string& name);
  void note_card(const std::string& name);
  /// Does the same, and returns the spelling for a shot. A name that is no longer listed takes the new spelling.
  std::string spelling_for_shot(const std::string& name);
  /// Stores a profile, with the next revision. The player's name must be new, or spelled as it is stored.
  void save(const golf::Player& player);

  /// These also find a name that is not listed. `at` throws an Error for a stranger.
  std::optional<golf::PlayerSummary> find(std::string_view name);
  golf::PlayerSummary at(std::string_view name);
  /// Empty for a stranger.
  std::vector<golf::OwnClub> bag_of(std::string_view name);
  bool is_listed(std::string_view name);
  bool has_profile(std::string_view name);
  bool has_card(std::string_view name);
  /// The most recently active first.
  std::vector<golf::PlayerSummary> listed(std::size_t limit);

  void forget() { spellings_.clear(); }

 private:
  static constexpr std::size_t max_cached = 10'000;

  sqlite::Database& database_;
  LruCache<std::string, std::string> spellings_{max_cached};
};

}  // namespace loftwire::server
