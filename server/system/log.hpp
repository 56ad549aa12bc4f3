#pragma once

#include <memory>

#include "config/settings.hpp"

namespace spdlog {
class logger;
}

namespace loftwire::server {

/// While it lives, spdlog's default logger writes to stderr from a thread of its own. If stderr cannot keep up,
/// the oldest lines are lost: nothing that logs ever waits.
class Log {
 public:
  explicit Log(config::LogLevel level);
  ~Log();
  Log(const Log&) = delete;
  Log& operator=(const Log&) = delete;

 private:
  std::shared_ptr<spdlog::logger> logger_;  ///< Kept until the log's thread has ended.
};

}  // namespace loftwire::server
