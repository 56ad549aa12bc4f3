#pragma once

#include "play/doctor/corrections.hpp"
#include "protocol/json/form.hpp"

namespace loftwire::protocol {

inline Form corrections_form(play::Corrections& corrections) {
  using play::Corrections;
  Form form;
  form.choice("speed_unit", corrections.speed_unit, play::speed_unit_names);
  form.number("aim_offset_deg", corrections.aim_offset_deg, -Corrections::max_aim_offset_deg,
              Corrections::max_aim_offset_deg);
  form.flag("mirror_hla", corrections.mirror_hla).flag("mirror_spin", corrections.mirror_spin);
  form.number("min_speed_mps", corrections.min_speed_mps, 0, Corrections::max_min_speed_mps);
  form.flag("estimate_zero_spin", corrections.estimate_zero_spin);
  return form;
}

}  // namespace loftwire::protocol
