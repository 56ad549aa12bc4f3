#include "golf/bay_plan.hpp"

namespace loftwire::golf {

const NamedBay* BayPlan::claimant(const MonitorOrigin& origin) const {
  for (const NamedBay& bay : named) {
    if (bay.port == 0 && bay.address.empty() && bay.device.empty()) continue;
    if (bay.port != 0 && bay.port != origin.port) continue;
    if (!bay.address.empty() && bay.address != origin.address) continue;
    if (bay.device.empty() || bay.device == origin.device || !origin.device) return &bay;
  }
  return nullptr;
}

std::optional<std::string> BayPlan::bay_for(const MonitorOrigin& origin) const {
  if (const NamedBay* bay = claimant(origin))
    return bay->device.empty() || origin.device ? std::optional(bay->id) : std::nullopt;
  switch (assign) {
    case Assign::single: return std::string(single_bay_id);
    case Assign::port: return std::to_string(origin.port);
    case Assign::address: return origin.address;
    case Assign::device: return origin.device == "" ? std::string(unnamed_device_bay_id) : origin.device;
  }
  return std::nullopt;
}

}  // namespace loftwire::golf
