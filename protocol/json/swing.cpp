#include "protocol/json/swing.hpp"

#include "protocol/json/bay.hpp"
#include "protocol/json/launch.hpp"

namespace loftwire::protocol {

Form swing_form(play::Swing& swing, const SwingKeys& keys) {
  Form form;
  add_club(form, keys.club, swing.club);
  form.number(keys.power, swing.power, play::min_power, 1);
  form.number(keys.aim, swing.aim_deg, -physics::limits::max_hla_deg, physics::limits::max_hla_deg);
  form.number(keys.shape, swing.shape, -1, 1);
  return form;
}

play::Swing read_swing(const Json& body, play::Swing defaults) {
  swing_form(defaults).read(body);
  return defaults;
}

std::string clubs_document(std::string_view bag, std::span<const play::ClubRange> ranges) {
  JsonWriter out;
  out.begin_object().key("bag").string(bag).key("clubs").begin_array();
  for (const play::ClubRange& range : ranges) {
    out.begin_object().key("club").string(code(range.club));
    out.key("carry_m").number(range.carry_m).key("total_m").number(range.total_m);
    write_launch(out.key("launch"), range.launch);
    out.end_object();
  }
  return out.end_array().end_object().take();
}

}  // namespace loftwire::protocol
