#pragma once

#include "protocol/monitor/recent_shots.hpp"
#include "server/core/shot_pipeline.hpp"
#include "server/monitor/doctor/doctor.hpp"
#include "server/monitor/recorder.hpp"
#include "server/net/ports.hpp"

namespace loftwire::server {

/// What monitors' connections reach. All outlive them.
struct MonitorServices {
  const config::Settings& settings;
  const Ports& ports;
  EventLoop& loop;
  BayRegistry& bays;
  ShotPipeline& pipeline;
  Storage& storage;
  protocol::monitor::RecentShots& recent_shots;
  Doctor& doctor;
  TrafficRecorder& recorder;
};

}  // namespace loftwire::server
