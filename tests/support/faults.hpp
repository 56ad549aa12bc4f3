#pragma once

#include <functional>
#include <string>

#include "tests/support/http_client.hpp"

namespace loftwire::test {

/// The server is built as its tests are.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool sanitized = true;
#elif defined(__has_feature)
inline constexpr bool sanitized = __has_feature(address_sanitizer) || __has_feature(thread_sanitizer);
#else
inline constexpr bool sanitized = false;
#endif

/// For what sends no event. False if patience runs out first.
bool eventually(const std::function<bool()>& holds);

/// The sockets that the server has open, those that listen included.
int open_sockets(RunningServer& server);

/// A new monitor's shot is acknowledged, shown to a new display and found in the history.
void expect_play(const RunningServer& server);

std::string repeated(std::string_view text, std::size_t times);

/// Makes a connection to the HTTP port a WebSocket, and reads as far as its hello.
void open_websocket(const Socket& socket);
/// The start of a client's text frame, up to its payload. The mask is zero.
std::string websocket_head(std::uint64_t payload_bytes);
inline std::string websocket_text(const std::string& text) { return websocket_head(text.size()) + text; }

}  // namespace loftwire::test
