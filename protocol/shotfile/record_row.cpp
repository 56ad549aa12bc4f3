#include "protocol/shotfile/record_row.hpp"

namespace loftwire::protocol::shotfile {

play::Record to_record(const ShotRow& row, const RecordDefaults& defaults) {
  play::Record record{.source = "import", .timed = false};
  record.shot.player = defaults.player;
  record.shot.club = defaults.club ? defaults.club : play::parse_club(row.club);
  record.shot.time = defaults.now;
  record.shot.strike = row.strike;
  record.shot.strike.monitor_carry_m = row.reference.carry_m;
  record.shot.conditions = row.weather.over(defaults.conditions);
  return record;
}

}  // namespace loftwire::protocol::shotfile
