#include "protocol/http/websocket.hpp"

#include <algorithm>
#include <new>

#include <wslay/wslay.h>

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

// Written here because wslay would copy each shared message into a queue of its own for every display.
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

struct WebSocketReader::State {
  static ssize_t read(wslay_event_context_ptr from, std::uint8_t* buffer, std::size_t size, int /*flags*/, void* self) {
    std::string_view& bytes = static_cast<State*>(self)->input;
    if (bytes.empty()) {
      wslay_event_set_error(from, WSLAY_ERR_WOULDBLOCK);
      return -1;
    }
    const std::size_t taken = bytes.copy(reinterpret_cast<char*>(buffer), size);
    bytes.remove_prefix(taken);
    return static_cast<ssize_t>(taken);
  }

  static ssize_t write(wslay_event_context_ptr /*from*/, const std::uint8_t* data, std::size_t size, int /*flags*/,
                       void* self) {
    static_cast<State*>(self)->received.reply.append(reinterpret_cast<const char*>(data), size);
    return static_cast<ssize_t>(size);
  }

  static void take(wslay_event_context_ptr from, const wslay_event_on_msg_recv_arg* message, void* self) {
    if (message->opcode == WSLAY_BINARY_FRAME) {
      wslay_event_queue_close(from, WSLAY_CODE_UNSUPPORTED_DATA, nullptr, 0);
      // Or else what came in the same read would be obeyed, and a fault in it would cost the close frame.
      wslay_event_shutdown_read(from);
    }
    if (message->opcode != WSLAY_TEXT_FRAME) return;
    static_cast<State*>(self)->received.messages.emplace_back(message->msg, message->msg + message->msg_length);
  }

  wslay_event_context_ptr context = nullptr;
  std::string_view input;
  Received received;
};

WebSocketReader::WebSocketReader(std::size_t max_message_bytes) : state_(std::make_unique<State>()) {
  const wslay_event_callbacks callbacks{
      .recv_callback = State::read, .send_callback = State::write, .on_msg_recv_callback = State::take};
  if (wslay_event_context_server_init(&state_->context, &callbacks, state_.get()) != 0) throw std::bad_alloc();
  wslay_event_config_set_max_recv_msg_length(state_->context, max_message_bytes);
}

WebSocketReader::~WebSocketReader() { wslay_event_context_free(state_->context); }

WebSocketReader::Received WebSocketReader::feed(std::string_view bytes) {
  state_->input = bytes;
  const bool failed = wslay_event_recv(state_->context) != 0 || wslay_event_send(state_->context) != 0;
  state_->received.closed = failed || wslay_event_get_close_sent(state_->context) != 0;
  return std::exchange(state_->received, {});
}

std::string WebSocketReader::farewell() {
  wslay_event_queue_close(state_->context, WSLAY_CODE_GOING_AWAY, nullptr, 0);
  return feed({}).reply;
}

}  // namespace loftwire::protocol::http
