#include "server/golf/club_tables.hpp"

#include <algorithm>
#include <list>
#include <mutex>

#include "config/shipped.hpp"

namespace loftwire::server {
namespace {

/// The club tables that were used last.
class TableShelf {
 public:
  std::shared_ptr<const play::ClubTables> tables(play::BagPreset bag, const physics::Conditions& calm) {
    constexpr std::size_t max_entries = 32;
    const std::scoped_lock lock(mutex_);
    const auto found = std::find_if(entries_.begin(), entries_.end(),
                                    [&](const Entry& entry) { return entry.bag == bag && entry.conditions == calm; });
    if (found == entries_.end()) {
      entries_.push_front({bag, calm, std::make_shared<play::ClubTables>(config::shipped_bag(bag), calm)});
    } else {
      entries_.splice(entries_.begin(), entries_, found);
    }
    if (entries_.size() > max_entries) entries_.pop_back();
    return entries_.front().tables;
  }

 private:
  struct Entry {
    play::BagPreset bag;
    physics::Conditions conditions;
    std::shared_ptr<const play::ClubTables> tables;
  };

  std::mutex mutex_;
  std::list<Entry> entries_;  ///< The last used first.
};

}  // namespace

std::shared_ptr<const play::ClubTables> tables_for(const play::Bay& bay, bool putting) {
  static TableShelf shelf;
  physics::Conditions conditions = play::table_conditions(bay.setup.conditions);
  if (bay.round) conditions.surface = physics::Surface::fairway;
  if (putting) conditions.surface = physics::Surface::green;
  return shelf.tables(bay.setup.bag, conditions);
}

const play::ClubTables& standard_tables(play::BagPreset bag) {
  static TableShelf shelf;  // It holds one for each bag, and so never lets one go.
  return *shelf.tables(bag, {});
}

}  // namespace loftwire::server
