#include "protocol/json/swing.hpp"

#include "protocol/json/bay.hpp"
#include "protocol/json/launch.hpp"

namespace loftwire::protocol {

play::Swing read_swing(const Json& body, play::Swing defaults) {
  Form form;
  add_club(form, "club", defaults.club);
  form.number("power", defaults.power, play::min_power, 1);
  form.number("aim_deg", defaults.aim_deg, -physics::limits::max_hla_deg, physics::limits::max_hla_deg);
  form.number("shape", defaults.shape, -1, 1);
  form.read(body);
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
