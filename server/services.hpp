#pragma once

#include "config/settings.hpp"
#include "server/access.hpp"
#include "server/core/controls.hpp"
#include "server/core/venue.hpp"
#include "server/core/worker_pool.hpp"
#include "server/net/event_loop.hpp"
#include "server/reloader.hpp"
#include "server/server.hpp"
#include "server/stream/fan_out.hpp"

namespace loftwire::server {

class Acceptor;
class QuestionRunner;
class Doctor;
class Golf;

struct Listeners {
  const Acceptor& monitor;
  const Acceptor& stream;
  const Acceptor& http;
};

/// The parts of the server that its clients reach. All outlive every connection.
struct Services {
  const config::Settings& settings;  ///< A reload changes them, so another thread needs a copy.
  const Ports& ports;
  const Access& access;
  EventLoop& loop;
  WorkerPool& workers;
  FanOut& fan_out;
  Venue& venue;
  StoreJobs& store_jobs;
  Controls& controls;
  Golf& golf;
  QuestionRunner& question_runner;
  Doctor& doctor;
  Reloader& reloader;
  Listeners listeners;
};

}  // namespace loftwire::server
