#pragma once

#include <string>

#include "protocol/http/message.hpp"

namespace loftwire::protocol::http {

/// The 101 that accepts a request to become a WebSocket. Throws StatusError if it is no such request.
Response accept_websocket(const Request& request);

/// Appends what a server sends before a text message of this size.
void append_text_frame_head(std::size_t message_bytes, std::string& wire);

}  // namespace loftwire::protocol::http
