#include "server/system/log.hpp"

#include <array>

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

namespace loftwire::server {

Log::Log(config::LogLevel level) {
  constexpr std::size_t queued_lines = 4096;
  constexpr std::array levels{spdlog::level::trace, spdlog::level::debug, spdlog::level::info,
                              spdlog::level::warn,  spdlog::level::err,   spdlog::level::off};
  spdlog::init_thread_pool(queued_lines, 1);
  logger_ = spdlog::create_async_nb<spdlog::sinks::stderr_color_sink_mt>("loftwire");
  spdlog::set_default_logger(logger_);
  spdlog::set_pattern("%Y-%m-%d %H:%M:%S.%e %^%-7l%$ %v");
  spdlog::set_level(levels.at(static_cast<std::size_t>(level)));
}

Log::~Log() { spdlog::shutdown(); }

}  // namespace loftwire::server
