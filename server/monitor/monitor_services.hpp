#pragma once

#include <set>

#include "protocol/monitor/recent_shots.hpp"
#include "server/core/round_commands.hpp"
#include "server/core/shot_pipeline.hpp"
#include "server/monitor/doctor/doctor.hpp"
#include "server/monitor/recorder.hpp"
#include "server/net/ports.hpp"

namespace loftwire::server {

class RelayHandover;
/// Those of every monitor that is connected.
using Relays = std::set<RelayHandover*>;

/// What monitors' connections reach. All outlive them.
struct MonitorServices {
  const config::Settings& settings;
  const Ports& ports;
  EventLoop& loop;
  BayRegistry& bays;
  ShotPipeline& pipeline;
  RoundCommands& round_commands;
  Storage& storage;
  protocol::monitor::RecentShots& recent_shots;
  Doctor& doctor;
  TrafficRecorder& recorder;
  Relays& relays;
};

}  // namespace loftwire::server
