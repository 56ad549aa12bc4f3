#pragma once

#include "base/json_binder.hpp"
#include "golf/corrections.hpp"

namespace loftwire::formats {

inline JsonBinder corrections_binder(golf::Corrections& corrections) {
  using golf::Corrections;
  JsonBinder binder;
  binder.choice("speed_unit", corrections.speed_unit, golf::speed_unit_names);
  binder.number("aim_offset_deg", corrections.aim_offset_deg, -Corrections::max_aim_offset_deg,
                Corrections::max_aim_offset_deg);
  binder.flag("mirror_hla", corrections.mirror_hla).flag("mirror_spin", corrections.mirror_spin);
  binder.number("min_speed_mps", corrections.min_speed_mps, 0, Corrections::max_min_speed_mps);
  binder.flag("estimate_zero_spin", corrections.estimate_zero_spin);
  binder.flag("mirror_left_handed", corrections.mirror_left_handed).flag("trust_speed", corrections.trust_speed);
  binder.choice("putting_launch", corrections.putting_launch, golf::device_putt_launch_names);
  binder.number("putt_pace", corrections.putt_pace, Corrections::min_putt_pace, Corrections::max_putt_pace);
  return binder;
}

}  // namespace loftwire::formats
