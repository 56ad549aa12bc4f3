#pragma once

#include "protocol/http/websocket_reader.hpp"
#include "server/net/connection.hpp"
#include "server/stream/stream_client.hpp"

namespace loftwire::server {

/// A connection to /ws after its handshake: one JSON object a text frame, each way.
class WebSocketPeer final : public Peer {
 public:
  WebSocketPeer(const StreamServices& services, Connection& connection, Rights rights);

  void on_bytes(std::string_view bytes) override;
  void on_end_of_input() override { connection_.close("closed by the other side"); }
  void on_drained() override;
  void on_deadline() override {}
  void on_shutdown() override;
  void on_closed(std::string_view reason) override;

 private:
  Connection& connection_;
  StreamClient client_;
  protocol::http::WebSocketReader reader_;
  std::string pongs_;  ///< Waiting for a busy link. Only the latest need an answer.
};

}  // namespace loftwire::server
