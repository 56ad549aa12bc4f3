#pragma once

#include <memory>
#include <thread>

#include "config/settings.hpp"

namespace spdlog {
class logger;
}

namespace loftwire::server {

/// While it lives, spdlog's default logger writes to stderr from a thread of its own. If stderr cannot keep up,
/// the oldest lines are lost: nothing that logs ever waits. From info up, lines pass through a RepeatLimit.
class Log {
 public:
  /// With a `file`, lines go there instead, and it is rotated. Throws std::runtime_error if that cannot be opened.
  Log(config::LogLevel level, config::LogFormat format, const std::string& file = {});
  /// Gives stderr a second to take what is left.
  ~Log();
  Log(const Log&) = delete;
  Log& operator=(const Log&) = delete;

 private:
  class Sink;

  std::shared_ptr<Sink> sink_;
  std::thread writer_;
};

/// Sends warnings and errors straight to stderr, until a Log is made. A command needs this, because spdlog's default is
/// stdout, where they would spoil its results.
void log_warnings_to_stderr();

/// For the record of play, whose lines are all alike and all wanted: no RepeatLimit applies.
spdlog::logger& shot_log();

}  // namespace loftwire::server
