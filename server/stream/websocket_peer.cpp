#include "server/stream/websocket_peer.hpp"

#include <spdlog/spdlog.h>

#include "server/metrics.hpp"

namespace loftwire::server {

WebSocketPeer::WebSocketPeer(const Services& services, Link& link, Rights rights)
    : link_(link),
      client_(services, link, {protocol::http::append_text_frame_head}, std::move(rights)),
      reader_(protocol::stream::max_command_bytes) {
  ++metrics.websockets;
  spdlog::info("display {} connected by WebSocket", link.endpoints().text());
}

// The display hands the link only whole frames, so a control frame may follow any write.
void WebSocketPeer::on_bytes(std::string_view bytes) {
  protocol::http::WebSocketReader::Received received = reader_.feed(bytes);
  for (const std::string& message : received.messages) client_.receive(message);
  if (received.closed) {
    client_.display().flush();
    link_.write(received.reply);
    link_.close("the WebSocket was closed");
  } else if (!received.reply.empty()) {
    pongs_ = std::move(received.reply);
    if (!link_.busy()) on_drained();
  }
}

void WebSocketPeer::on_drained() {
  if (!pongs_.empty()) link_.write(std::exchange(pongs_, {}));
  client_.display().flush();
}

void WebSocketPeer::on_shutdown() {
  client_.display().finish([this] {
    link_.write(reader_.farewell());
    link_.close("the server is stopping");
  });
}

void WebSocketPeer::on_closed(std::string_view reason) {
  --metrics.websockets;
  spdlog::info("display {} disconnected: {}", link_.endpoints().text(), reason);
}

}  // namespace loftwire::server
