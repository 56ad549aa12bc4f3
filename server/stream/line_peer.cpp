#include "server/stream/line_peer.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "protocol/network/http_request_line.hpp"
#include "protocol/network/ip_address.hpp"
#include "protocol/stream/status_messages.hpp"
#include "protocol/text/text.hpp"

namespace loftwire::server {
namespace {

namespace stream = protocol::stream;

constexpr Display::Framing line_framing{[](std::size_t /*message_bytes*/, std::string& /*wire*/) {}, "\n"};

}  // namespace

LinePeer::LinePeer(const Services& services, Link& link)
    : link_(link),
      client_(services, link, line_framing,
              services.access.without_token(protocol::IpAddress::parse(link.endpoints().address)->is_loopback())),
      lines_(stream::max_command_bytes) {
  spdlog::info("display {} connected", link.endpoints().text());
}

void LinePeer::on_bytes(std::string_view bytes) {
  while (const auto line = lines_.next(bytes)) {
    spdlog::trace("display {} sent {}", link_.endpoints().text(), protocol::printable(line->text));
    if (std::exchange(first_line_, false) &&
        protocol::classify_opening(line->text) == protocol::Opening::http_request) {
      return link_.abort("it sent an HTTP request to the stream port");
    }
    if (line->too_long) {
      client_.send(stream::error_message(fmt::format("a message is over {} KiB", stream::max_command_bytes / 1024)));
    } else if (!protocol::trimmed(line->text).empty()) {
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
  client_.display().finish([this] { link_.close("the server is stopping"); });
}

void LinePeer::on_closed(std::string_view reason) {
  spdlog::info("display {} disconnected: {}", link_.endpoints().text(), reason);
}

}  // namespace loftwire::server
