#pragma once

#include "config/settings.hpp"

namespace loftwire::server {

/// While it lives, spdlog's default logger writes to stderr from a thread of its own. If stderr cannot keep up,
/// the oldest lines are lost: nothing that logs ever waits.
class Log {
 public:
  explicit Log(config::LogLevel level);
  ~Log();
  Log(const Log&) = delete;
  Log& operator=(const Log&) = delete;
};

}  // namespace loftwire::server
