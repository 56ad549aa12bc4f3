#include "protocol/http/websocket_reader.hpp"

#include <utility>

#include "base/text.hpp"

namespace loftwire::protocol::http {
namespace {

constexpr std::size_t mask_bytes = 4;
constexpr std::size_t max_control_payload_bytes = 125;

std::uint64_t big_endian_number(std::string_view bytes) {
  std::uint64_t number = 0;
  for (const unsigned char byte : bytes) number = number << 8U | byte;
  return number;
}

/// The other codes are reserved, or may only be reported to a program and never sent.
bool may_be_sent_in_close(std::uint64_t code) {
  return (code >= 1000 && code <= 1003) || (code >= 1007 && code <= 1014) || (code >= 3000 && code <= 4999);
}

}  // namespace

WebSocketReader::Received WebSocketReader::feed(std::string_view bytes) {
  Received received;
  if (!closed_) unread_ += bytes;
  std::string_view input = unread_;
  while (!closed_ && take_frame(input, received)) continue;
  unread_.erase(0, unread_.size() - input.size());
  received.closed = closed_;
  return received;
}

std::string WebSocketReader::farewell() {
  Received received;
  if (!closed_) close(CloseCode::going_away, received);
  return received.reply;
}

std::optional<WebSocketReader::Head> WebSocketReader::read_head(std::string_view input) {
  if (input.size() < 2) return std::nullopt;
  const auto first = static_cast<unsigned char>(input[0]);
  const auto second = static_cast<unsigned char>(input[1]);
  // A length of 126 or 127 means that the real one follows, in two or eight bytes.
  const std::size_t short_length = second & 0x7fU;
  const std::size_t length_bytes = short_length == 127 ? 8 : short_length == 126 ? 2 : 0;
  if (input.size() < 2 + length_bytes) return std::nullopt;
  return Head{.is_final = (first & 0x80U) != 0,
              .has_extension_bits = (first & 0x70U) != 0,
              .masked = (second & 0x80U) != 0,
              .opcode = static_cast<Opcode>(first & 0x0fU),
              .payload_bytes = length_bytes == 0 ? short_length : big_endian_number(input.substr(2, length_bytes)),
              .bytes = 2 + length_bytes};
}

std::optional<WebSocketReader::CloseCode> WebSocketReader::fault_in(const Head& head) const {
  if (head.has_extension_bits || !head.masked) return CloseCode::protocol_error;
  switch (head.opcode) {
    case Opcode::close:
    case Opcode::ping:
    case Opcode::pong:
      if (head.is_final && head.payload_bytes <= max_control_payload_bytes) return std::nullopt;
      break;
    case Opcode::text:
    case Opcode::continuation:
      if (message_.has_value() != (head.opcode == Opcode::continuation)) break;
      if (head.payload_bytes > max_message_bytes_ - (message_ ? message_->size() : 0)) return CloseCode::too_big;
      return std::nullopt;
    case Opcode::binary: return CloseCode::unsupported_data;
  }
  return CloseCode::protocol_error;
}

bool WebSocketReader::take_frame(std::string_view& input, Received& received) {
  const std::optional<Head> head = read_head(input);
  if (!head) return false;
  if (const std::optional<CloseCode> fault = fault_in(*head)) {
    close(*fault, received);
    return false;
  }
  const std::size_t frame_bytes = head->bytes + mask_bytes + head->payload_bytes;
  if (input.size() < frame_bytes) return false;
  const std::string_view mask = input.substr(head->bytes, mask_bytes);
  std::string payload(input.substr(head->bytes + mask_bytes, head->payload_bytes));
  for (std::size_t i = 0; i < payload.size(); ++i) payload[i] = static_cast<char>(payload[i] ^ mask[i % mask_bytes]);
  input.remove_prefix(frame_bytes);

  if (head->opcode == Opcode::close) {
    take_close(payload, received);
  } else if (head->opcode == Opcode::ping) {
    send(Opcode::pong, payload, received);
  } else if (head->opcode != Opcode::pong) {
    take_text(head->is_final, payload, received);
  }
  return true;
}

void WebSocketReader::take_text(bool is_final, const std::string& payload, Received& received) {
  if (!message_) message_.emplace();
  *message_ += payload;
  if (!is_final) return;
  if (!is_utf8(*message_)) return close(CloseCode::invalid_text, received);
  received.messages.push_back(std::move(*message_));
  message_.reset();
}

/// A close is empty, or holds a code of two bytes and then a reason. The answer repeats it.
void WebSocketReader::take_close(std::string_view payload, Received& received) {
  if (!payload.empty()) {
    if (!may_be_sent_in_close(big_endian_number(payload.substr(0, 2))))
      return close(CloseCode::protocol_error, received);
    if (!is_utf8(payload.substr(2))) return close(CloseCode::invalid_text, received);
  }
  send(Opcode::close, payload, received);
  closed_ = true;
}

void WebSocketReader::close(CloseCode code, Received& received) {
  const auto number = static_cast<unsigned>(code);
  send(Opcode::close, std::string{static_cast<char>(number >> 8U), static_cast<char>(number)}, received);
  closed_ = true;
}

void WebSocketReader::send(Opcode opcode, std::string_view payload, Received& received) {
  received.reply += static_cast<char>(0x80U | static_cast<unsigned>(opcode));
  received.reply += static_cast<char>(payload.size());
  received.reply += payload;
}

}  // namespace loftwire::protocol::http
