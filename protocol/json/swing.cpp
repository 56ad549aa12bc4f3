#include "protocol/json/swing.hpp"

#include "formats/json/launch.hpp"
#include "protocol/json/bay.hpp"

namespace loftwire::protocol {

JsonBinder swing_binder(golf::Swing& swing, const SwingKeys& keys) {
  JsonBinder binder;
  formats::add_club(binder, keys.club, swing.club);
  binder.number(keys.power, swing.power, golf::min_power, 1);
  binder.number(keys.aim, swing.aim_deg, -physics::limits::max_hla_deg, physics::limits::max_hla_deg);
  binder.number(keys.shape, swing.shape, -1, 1);
  return binder;
}

golf::Swing read_swing(const Json& body, golf::Swing defaults) {
  swing_binder(defaults).read(body);
  return defaults;
}

std::string clubs_document(std::string_view bag, std::span<const golf::ClubRange> ranges) {
  JsonWriter out;
  out.begin_object().key("bag").string(bag).key("clubs").begin_array();
  for (const golf::ClubRange& range : ranges) {
    out.begin_object().key("club").string(code(range.club));
    out.key("carry_m").number(range.carry_m).key("total_m").number(range.total_m);
    formats::write_launch(out.key("launch"), range.launch);
    out.end_object();
  }
  return out.end_array().end_object().take();
}

}  // namespace loftwire::protocol
