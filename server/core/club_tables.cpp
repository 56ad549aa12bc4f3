#include "server/core/club_tables.hpp"

#include <algorithm>
#include <list>
#include <mutex>

#include "config/balls.hpp"
#include "config/shipped.hpp"

namespace loftwire::server {
namespace {

/// The club tables that were used last.
class ClubTableCache {
 public:
  std::shared_ptr<const golf::ClubTables> tables(golf::BagPreset bag, const physics::Conditions& calm) {
    constexpr std::size_t max_entries = 32;
    const std::scoped_lock lock(mutex_);
    const auto found = std::find_if(entries_.begin(), entries_.end(),
                                    [&](const Entry& entry) { return entry.bag == bag && entry.conditions == calm; });
    if (found == entries_.end()) {
      entries_.push_front({bag, calm, std::make_shared<golf::ClubTables>(config::bag_for(bag, *calm.ball), calm)});
    } else {
      entries_.splice(entries_.begin(), entries_, found);
    }
    if (entries_.size() > max_entries) entries_.pop_back();
    return entries_.front().tables;
  }

 private:
  struct Entry {
    golf::BagPreset bag;
    physics::Conditions conditions;
    std::shared_ptr<const golf::ClubTables> tables;
  };

  std::mutex mutex_;
  std::list<Entry> entries_;  ///< The last used first.
};

}  // namespace

std::shared_ptr<const golf::ClubTables> tables_for(const golf::Bay& bay, bool putting) {
  static ClubTableCache cache;
  physics::Conditions conditions = golf::table_conditions(bay.setup.conditions);
  if (bay.round) conditions.surface = physics::Surface::fairway;
  if (putting) conditions.surface = physics::Surface::green;
  return cache.tables(bay.setup.bag, conditions);
}

const golf::ClubTables& standard_tables(const golf::BaySetup& setup) {
  static ClubTableCache cache;  // It holds two for each bag, and so never lets one go.
  return *cache.tables(setup.bag,
                       {.ball = config::shipped_ball(golf::traits_of(*setup.conditions.ball).standard_ball)});
}

void build_standard_tables() {
  for (const config::Ball& ball : config::shipped_balls()) {
    for (std::size_t bag = 0; bag < golf::bag_preset_names.size(); ++bag) {
      standard_tables({.bag = static_cast<golf::BagPreset>(bag), .conditions = {.ball = ball}});
    }
  }
}

}  // namespace loftwire::server
