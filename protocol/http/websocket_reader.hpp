#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loftwire::protocol::http {

/// The receiving half of a server's WebSocket (RFC 6455): fragments, pings, closing, UTF-8 and size. It takes text
/// messages only, and no extensions. It is our own because the maintained libraries all insist on owning the socket.
class WebSocketReader {
 public:
  struct Received {
    std::vector<std::string> messages;  ///< Whole text messages.
    std::string reply;                  ///< Frames to send: pongs, and perhaps a close after them.
    bool closed = false;                ///< The reply is the last that may be sent.
  };

  explicit WebSocketReader(std::size_t max_message_bytes) : max_message_bytes_(max_message_bytes) {}

  Received feed(std::string_view bytes);
  /// The frame that says that the server is going away. It is empty if a close has been sent already.
  std::string farewell();

 private:
  enum class Opcode : std::uint8_t { continuation = 0, text = 1, binary = 2, close = 8, ping = 9, pong = 10 };
  enum class CloseCode : std::uint16_t {
    going_away = 1001,
    protocol_error = 1002,
    unsupported_data = 1003,
    invalid_text = 1007,
    too_big = 1009
  };
  struct Head {
    bool is_final = false;
    bool has_extension_bits = false;
    bool masked = false;
    Opcode opcode = Opcode::text;
    std::uint64_t payload_bytes = 0;
    std::size_t bytes = 0;  ///< Its own size, up to the mask.
  };

  static std::optional<Head> read_head(std::string_view input);
  std::optional<CloseCode> fault_in(const Head& head) const;
  /// Takes one frame from the front of `input`, and returns false if that does not hold a whole one.
  bool take_frame(std::string_view& input, Received& received);
  void take_text(bool is_final, const std::string& payload, Received& received);
  void take_close(std::string_view payload, Received& received);
  void close(CloseCode code, Received& received);
  static void send(Opcode opcode, std::string_view payload, Received& received);

  std::size_t max_message_bytes_;
  std::string unread_;                  ///< The start of a frame that is within the limit.
  std::optional<std::string> message_;  ///< The fragments so far of an unfinished message.
  bool closed_ = false;
};

}  // namespace loftwire::protocol::http
