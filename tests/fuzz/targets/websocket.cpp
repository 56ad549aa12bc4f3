// The frames that a client sends once its connection is a WebSocket.

#include "protocol/http/websocket.hpp"

#include "protocol/http/websocket_reader.hpp"
#include "tests/fuzz/harness.hpp"

namespace loftwire::fuzz {
namespace {

using protocol::http::WebSocketReader;

constexpr std::size_t message_limit_within_reach = 300;

/// Checks that a reply is whole pongs and at most one close, which comes last. Returns that close.
std::string_view close_frame_of(std::string_view reply) {
  constexpr char close = '\x88';
  constexpr char pong = '\x8a';
  while (!reply.empty()) {
    require(reply.size() >= 2 && (reply[0] == close || reply[0] == pong), "a reply is a pong or a close");
    const std::size_t size = 2 + static_cast<unsigned char>(reply[1]);
    require(size <= 127 && size <= reply.size(), "a control frame is whole, short and unmasked");
    if (reply[0] == close) {
      require(size == reply.size(), "nothing follows a close");
      break;
    }
    reply.remove_prefix(size);
  }
  return reply;
}

void require_framed_back(const std::string& message) {
  std::string wire;
  protocol::http::append_text_frame_head(message.size(), wire);
  wire += message;
  // A mask of zeros makes a server's frame a client's.
  wire[1] = static_cast<char>(wire[1] | 0x80);
  wire.insert(wire.size() - message.size(), 4, '\0');
  require(WebSocketReader(message_limit_within_reach).feed(wire).messages == std::vector{message},
          "our own frames read back");
}

std::string websocket_transcript(const Pieces& pieces) {
  WebSocketReader reader(message_limit_within_reach);
  std::string transcript;
  std::string replies;
  for (const std::string_view piece : pieces) {
    const WebSocketReader::Received received = reader.feed(piece);
    for (const std::string& message : received.messages) {
      require(message.size() <= message_limit_within_reach, "a message is within the limit");
      require_framed_back(message);
      transcript += message + '\n';
    }
    const std::string_view close = close_frame_of(received.reply);
    require(close.empty() || received.closed, "a close ends the connection");
    replies += received.reply;
    if (received.closed) return transcript + replies;
  }
  require(!close_frame_of(reader.farewell()).empty(), "an open connection can be closed");
  return transcript + replies;
}

const Registration websocket_target("websocket", [](std::string_view input) {
  require_same(websocket_transcript({input}), websocket_transcript(cut_up(input)), "cuts change nothing");
});

}  // namespace
}  // namespace loftwire::fuzz
