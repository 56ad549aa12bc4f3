#pragma once

#include <memory>
#include <string>

#include "protocol/http/request_parser.hpp"
#include "server/http/site.hpp"
#include "server/net/connection.hpp"
#include "server/net/pending_callback.hpp"

namespace loftwire::server {

/// A connection to the HTTP port. It takes one request at a time, and reads no more until that one is answered and
/// written. After a WebSocket's handshake it only passes calls on.
class HttpPeer final : public Peer {
 public:
  HttpPeer(const Site& site, Connection& connection);

  void on_bytes(std::string_view bytes) override;
  void on_end_of_input() override;
  void on_hang_up() override { left_.request_stop(); }
  void on_drained() override;
  void on_deadline() override;
  void on_shutdown() override;
  void on_closed(std::string_view reason) override;

 private:
  std::size_t admit(const protocol::http::Request& request);
  void take_requests();
  void dispatch(protocol::http::Request request);
  void respond(protocol::http::Response response);
  void ask_for_piece();
  void write_piece(const std::optional<std::string>& piece);
  void wait_for_client();

  const Site& site_;
  const config::Settings& settings_;
  Connection& connection_;
  protocol::http::RequestParser parser_;
  std::string unread_;
  protocol::http::Request head_;  ///< Of the request being read or answered, without its body.
  Site::Admission admission_;
  std::optional<protocol::http::Response> refusal_;  ///< Its answer, once its small body is out of the way.
  std::optional<Clock::time_point> request_deadline_;
  PendingCallback answer_;                             ///< For a handler to respond, or to give its next piece.
  decltype(protocol::http::Response::pieces) pieces_;  ///< Of a body that is still being written.
  std::unique_ptr<Peer> websocket_;
  std::stop_source left_;
  bool owes_continue_ = false;  ///< The client waits for a 100 Continue before it sends the body.
  bool chunked_ = true;         ///< Whether the pieces of the present body go as chunks.
  bool taking_ = false;
  bool last_request_ = false;
};

}  // namespace loftwire::server
