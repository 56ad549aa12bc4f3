#pragma once

#include <map>
#include <vector>

#include "server/monitor/doctor/doctor.hpp"
#include "server/net/ports.hpp"

/// What the doctor makes of the server and of each connection. What it makes of shots is the Examiner's work.
namespace loftwire::server {

std::vector<analysis::Finding> server_findings(const Doctor& doctor, const config::Settings& settings,
                                               const Ports& ports);
std::vector<analysis::Finding> connection_findings(const ConnectionLog& log, const BayRegistry& bay_registry,
                                                   const Ports& ports);

/// `well` needs evidence. With none against and too little for, it is `unproven`.
enum class Health { well, unproven, problems };
inline constexpr std::array<std::string_view, 3> health_names{"well", "unproven", "problems"};

Health health_of(const Doctor::DeviceReport& device);

struct DoctorSummary {
  Health health = Health::unproven;
  std::size_t problems = 0;
  std::vector<analysis::Finding> unseen;  ///< Each kind once.
};
DoctorSummary summarise(const Doctor& doctor, const config::Settings& settings, const Ports& ports,
                        const BayRegistry& bay_registry);

}  // namespace loftwire::server
