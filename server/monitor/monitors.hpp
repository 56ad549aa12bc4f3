#pragma once

#include <list>

#include "server/core/shot_pipeline.hpp"
#include "server/monitor/doctor/doctor.hpp"
#include "server/monitor/recorder.hpp"
#include "server/net/dialer.hpp"
#include "server/net/ports.hpp"

namespace loftwire::server {

/// What monitors' connections reach. All outlive them.
struct MonitorServices {
  const config::Settings& settings;
  const Ports& ports;
  EventLoop& loop;
  BayRegistry& bays;
  ShotPipeline& pipeline;
  Doctor& doctor;
  TrafficRecorder& recorder;

  /// Says so if an address is one of the server's own, which would make a loop.
  std::optional<std::string> reason_not_to_dial(const protocol::HostPort& to) const;
};

/// Dials each monitor of `monitor.dial`, once the ports are bound. Throws std::runtime_error if any address to dial or
/// to forward to is plainly our own.
void start_dialling(const MonitorServices& services, std::list<Dialer>& dialers);

}  // namespace loftwire::server
