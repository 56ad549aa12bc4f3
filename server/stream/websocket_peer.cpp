#include "server/stream/websocket_peer.hpp"

#include <spdlog/spdlog.h>

#include "protocol/http/websocket.hpp"
#include "server/core/metrics.hpp"

namespace loftwire::server {

WebSocketPeer::WebSocketPeer(const StreamServices& services, Connection& connection, Rights rights)
    : connection_(connection),
      client_(services, connection, {protocol::http::append_text_frame_head}, std::move(rights)),
      reader_(protocol::stream::max_command_bytes) {
  ++metrics.websockets;
  spdlog::info("display {} connected by WebSocket", connection.endpoints().text());
}

// The display hands the connection only whole frames, so a control frame may follow any write.
void WebSocketPeer::on_bytes(std::string_view bytes) {
  protocol::http::WebSocketReader::Received received = reader_.feed(bytes);
  for (const std::string& message : received.messages) client_.receive(message);
  if (received.closed) {
    client_.subscriber().flush();
    connection_.write(received.reply);
    connection_.close("the WebSocket was closed");
  } else if (!received.reply.empty()) {
    pongs_ = std::move(received.reply);
    if (!connection_.busy()) on_drained();
  }
}

void WebSocketPeer::on_drained() {
  if (!pongs_.empty()) connection_.write(std::exchange(pongs_, {}));
  client_.subscriber().flush();
}

void WebSocketPeer::on_shutdown() {
  client_.subscriber().finish([this] {
    connection_.write(reader_.farewell());
    connection_.close("the server is stopping");
  });
}

void WebSocketPeer::on_closed(std::string_view reason) {
  --metrics.websockets;
  spdlog::info("display {} disconnected: {}", connection_.endpoints().text(), reason);
}

}  // namespace loftwire::server
