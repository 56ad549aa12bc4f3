#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/http/message.hpp"

namespace loftwire::protocol::http {

/// The 101 that accepts a request to become a WebSocket. Throws StatusError if it is no such request.
Response accept_websocket(const Request& request);

/// Appends what a server sends before a text message of this size.
void append_text_frame_head(std::size_t message_bytes, std::string& wire);

/// The receiving half of a server's WebSocket, by wslay: fragments, pings, closing, UTF-8 and size.
class WebSocketReader {
 public:
  struct Received {
    std::vector<std::string> messages;  ///< Whole text messages.
    std::string reply;                  ///< Frames to send: pongs, or a close.
    bool closed = false;                ///< The reply is the last that may be sent.
  };

  explicit WebSocketReader(std::size_t max_message_bytes);
  ~WebSocketReader();

  Received feed(std::string_view bytes);
  /// The frame that says that the server is going away.
  std::string farewell();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace loftwire::protocol::http
