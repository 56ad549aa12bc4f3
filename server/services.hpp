#pragma once

#include "config/settings.hpp"
#include "server/access.hpp"
#include "server/net/event_loop.hpp"
#include "server/server.hpp"
#include "server/stream/fan_out.hpp"
#include "server/venue/controls.hpp"
#include "server/venue/venue.hpp"
#include "server/venue/worker_pool.hpp"

namespace loftwire::server {

/// The parts of the server that its clients reach. All outlive every connection.
struct Services {
  const config::Settings& settings;
  const Ports& ports;
  const Access& access;
  EventLoop& loop;
  WorkerPool& workers;
  FanOut& fan_out;
  Venue& venue;
  History& history;
  Controls& controls;
};

}  // namespace loftwire::server
