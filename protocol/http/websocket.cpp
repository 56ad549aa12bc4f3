#include "protocol/http/websocket.hpp"

#include <cstdint>

#include "formats/encoding/crypto.hpp"

namespace loftwire::protocol::http {
namespace {

/// Sixteen bytes in base64 are 22 characters of its alphabet and two of padding.
bool is_websocket_key(std::string_view key) {
  constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  constexpr std::size_t characters = 22;
  return key.find_first_not_of(alphabet) == characters && key.substr(characters) == "==";
}

}  // namespace

Response accept_websocket(const Request& request) {
  if (!request.upgrade || !request.header_has("upgrade", "websocket"))
    throw StatusError(426, "this address is a WebSocket");
  if (request.header("sec-websocket-version") != "13") throw StatusError(426, "only version 13 of WebSocket is spoken");
  const std::string key(request.header("sec-websocket-key"));
  if (!is_websocket_key(key)) throw StatusError(400, "Sec-WebSocket-Key must be 16 bytes in base64");
  return {.status = 101,
          .headers = {
              {"Upgrade", "websocket"},
              {"Connection", "Upgrade"},
              {"Sec-WebSocket-Accept", formats::base64(formats::sha1(key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"))}}};
}

void append_text_frame_head(std::size_t message_bytes, std::string& wire) {
  constexpr char final_text_frame = '\x81';
  wire += final_text_frame;
  const std::uint64_t size = message_bytes;
  int size_bytes = 0;
  if (size < 126) {
    wire += static_cast<char>(size);
  } else {
    size_bytes = size < 65536 ? 2 : 8;
    wire += static_cast<char>(size_bytes == 2 ? 126 : 127);
  }
  while (size_bytes-- > 0) wire += static_cast<char>(size >> (8 * size_bytes));
}

}  // namespace loftwire::protocol::http
