#include "server/stream/line_peer.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "base/text.hpp"
#include "formats/monitor/http_request_line.hpp"
#include "protocol/network/ip_address.hpp"
#include "protocol/stream/status_messages.hpp"

namespace loftwire::server {
namespace {

namespace stream = protocol::stream;

constexpr Subscriber::Framing line_framing{[](std::size_t /*message_bytes*/, std::string& /*wire*/) {}, "\n"};

}  // namespace

LinePeer::LinePeer(const StreamServices& services, Connection& connection)
    : connection_(connection),
      client_(services, connection, line_framing,
              services.access.without_token(protocol::IpAddress::parse(connection.endpoints().address)->is_loopback())),
      lines_(stream::max_command_bytes) {
  spdlog::info("display {} connected", connection.endpoints().text());
}

void LinePeer::on_bytes(std::string_view bytes) {
  while (const auto line = lines_.next(bytes)) {
    spdlog::trace("display {} sent {}", connection_.endpoints().text(), printable(line->text));
    if (std::exchange(first_line_, false) && formats::classify_opening(line->text) == formats::Opening::http_request) {
      return connection_.abort("it sent an HTTP request to the stream port");
    }
    if (line->too_long) {
      client_.send(stream::error_message(fmt::format("a message is over {} KiB", stream::max_command_bytes / 1024)));
    } else if (!trimmed(line->text).empty()) {
      client_.receive(line->text);
    }
  }
}

/// A client that half-closes, as nc does, keeps receiving. Only a write can tell it from one that has gone.
void LinePeer::on_end_of_input() {
  on_bytes("\n");
  client_.send(stream::ping_message);
}

void LinePeer::on_shutdown() {
  client_.subscriber().finish([this] { connection_.close("the server is stopping"); });
}

void LinePeer::on_closed(std::string_view reason) {
  spdlog::info("display {} disconnected: {}", connection_.endpoints().text(), reason);
}

}  // namespace loftwire::server
