#pragma once

#include <string>

#include "base/json_writer.hpp"
#include "server/monitor/doctor/doctor.hpp"
#include "server/net/ports.hpp"

namespace loftwire::server {

/// The most connections whose messages a report holds: those that were heard last.
inline constexpr std::size_t max_detailed_logs = 100;

/// All that the doctor knows, as JSON, with the usual causes when nothing arrives.
std::string doctor_report(const Doctor& doctor, const config::Settings& settings, const Ports& ports,
                          const BayRegistry& bay_registry);

/// That report with the versions and the settings, for someone to attach to a report of a bug. It holds no token.
std::string bug_report(const Doctor& doctor, const config::Settings& settings, const Ports& ports,
                       const BayRegistry& bay_registry);

void write_corrections(JsonWriter& out, golf::Corrections corrections);

}  // namespace loftwire::server
