#include "server/monitor/protocols.hpp"

#include <array>

#include "protocol/openconnect/session.hpp"

namespace loftwire::server {

std::unique_ptr<MonitorProtocol> make_open_connect(const config::MonitorSettings& settings) {
  constexpr std::array terminators{"", "\n", "\r\n"};
  const protocol::openconnect::ReplyOptions options{
      .reply_gap = std::chrono::milliseconds(settings.reply_gap_ms),
      .terminator = terminators.at(static_cast<std::size_t>(settings.reply_terminator))};
  return std::make_unique<protocol::openconnect::Session>(options, protocol::monitor::Clock::now());
}

}  // namespace loftwire::server
