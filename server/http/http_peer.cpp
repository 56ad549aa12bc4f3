#include "server/http/http_peer.hpp"

#include <charconv>
#include <utility>

#include <spdlog/spdlog.h>

#include "base/text.hpp"
#include "protocol/http/websocket.hpp"
#include "server/stream/websocket_peer.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

/// A request earns a second more for each this many bytes, so a large upload may be slow but a trickle may not.
constexpr double least_bytes_per_second = 64 * 1024;
/// A refused request's body is read and dropped if it is no larger, which saves the connection.
constexpr std::uint64_t max_skipped_body_bytes = std::uint64_t{16} * 1024;

bool has_small_body(const http::Request& request) {
  const std::string_view length = request.header("content-length");  // The parser has checked that it is a number.
  std::uint64_t bytes = 0;
  std::from_chars(length.data(), length.data() + length.size(), bytes);
  return bytes <= max_skipped_body_bytes && !request.headers.contains("transfer-encoding");
}

/// A log may outlast a player who is erased, so it never has their name.
std::string path_for_log(std::vector<std::string> path) {
  if (path.size() > 3 && path[2] == "players") path[3] = "{name}";
  return printable(fmt::format("{}", fmt::join(path, "/")));
}

}  // namespace

HttpPeer::HttpPeer(const Site& site, Connection& connection)
    : site_(site),
      settings_(site.services().settings),
      connection_(connection),
      parser_([this](const http::Request& request) { return admit(request); }) {
  wait_for_client();
}

void HttpPeer::on_bytes(std::string_view bytes) {
  if (websocket_) return websocket_->on_bytes(bytes);
  if (request_deadline_) *request_deadline_ += seconds(static_cast<double>(bytes.size()) / least_bytes_per_second);
  unread_ += bytes;
  take_requests();
}

// Reading pauses while anything is owed, so by now nothing is.
void HttpPeer::on_end_of_input() {
  if (websocket_) return websocket_->on_end_of_input();
  connection_.close("closed by the other side");
}

void HttpPeer::on_drained() {
  if (websocket_) return websocket_->on_drained();
  if (pieces_) return ask_for_piece();
  take_requests();
}

void HttpPeer::on_deadline() {
  if (connection_.busy()) return connection_.abort("it does not read");
  if (!parser_.mid_request()) return connection_.close("idle");
  last_request_ = true;
  respond(http::Response::error(
      408, fmt::format("the request took over {:g} s (http.request_timeout_s)", settings_.http.request_timeout_s)));
}

void HttpPeer::on_shutdown() {
  if (websocket_) return websocket_->on_shutdown();
  last_request_ = true;
  if (answer_.active()) return;
  connection_.busy() ? connection_.close("the server is stopping") : connection_.abort("the server is stopping");
}

void HttpPeer::on_closed(std::string_view reason) {
  left_.request_stop();
  if (websocket_) websocket_->on_closed(reason);
}

/// Rights are checked before the body is read, so that a stranger cannot make us hold a large one.
std::size_t HttpPeer::admit(const http::Request& request) {
  head_ = request;
  owes_continue_ = !request.http_1_0 && request.header_has("expect", "100-continue");
  try {
    admission_ = site_.admit(request, connection_.endpoints());
  } catch (const Error& error) {
    if (owes_continue_ || !has_small_body(request)) throw;
    admission_ = {};
    refusal_ = http::Response::refusal(error);
  }
  return admission_.route == nullptr ? Route().max_body_bytes : admission_.route->max_body_bytes;
}

void HttpPeer::take_requests() {
  if (std::exchange(taking_, true)) return;  // A handler that answers at once comes back through here.
  std::string_view input = unread_;
  try {
    while (!input.empty() && !answer_.active() && !connection_.busy() && !websocket_) {
      if (std::optional<http::Request> request = parser_.next(input)) dispatch(std::move(*request));
    }
    // The head has now passed every check, including that of the body's size, and the body is still to come.
    if (std::exchange(owes_continue_, false)) connection_.write("HTTP/1.1 100 Continue\r\n\r\n");
  } catch (const Error& error) {
    owes_continue_ = false;
    last_request_ = true;
    respond(http::Response::refusal(error));
  }
  unread_.erase(0, unread_.size() - input.size());
  taking_ = false;
  if (!websocket_) return wait_for_client();
  connection_.set_deadline(std::nullopt);
  connection_.pause_reading(false);
  websocket_->on_bytes(std::exchange(unread_, {}));
}

void HttpPeer::dispatch(http::Request request) {
  request_deadline_.reset();
  owes_continue_ = false;
  if (refusal_) return respond(*std::exchange(refusal_, std::nullopt));
  if (request.method == "OPTIONS") return respond({.status = 204});
  try {
    site_.services().core.tenancies.require_current(admission_.rights);  // A body can take long to arrive.
    if (admission_.route == nullptr) {
      connection_.write(http::head_of(http::accept_websocket(request), {.date = std::chrono::system_clock::now()}));
      websocket_ = std::make_unique<WebSocketPeer>(site_.services(), connection_, admission_.rights);
      return;
    }
    answer_.begin();
    admission_.route->handler({std::move(request), admission_.id, admission_.rights,
                               site_.services().core.privacy.reach_of(admission_.rights), left_.get_token()},
                              answer_.guard([this](http::Response response) {
                                respond(std::move(response));
                                take_requests();
                              }));
  } catch (const Error& error) {
    respond(http::Response::refusal(error));
  }
}

void HttpPeer::respond(http::Response response) {
  answer_.end();
  admission_.upload_place.reset();
  spdlog::debug("http {} {} /{} {}", connection_.endpoints().text(), head_.method, path_for_log(head_.path),
                response.status);
  chunked_ = !head_.http_1_0;
  const bool ends_by_closing = response.pieces && !chunked_;
  const bool keep_alive = head_.keep_alive && !last_request_ && !ends_by_closing;
  site_.add_headers(head_, response);
  std::string wire = http::head_of(response, {std::chrono::system_clock::now(), keep_alive, chunked_});
  const bool has_body = std::exchange(head_, {}).method != "HEAD";
  if (has_body) wire += response.body;
  connection_.write(wire);
  last_request_ = !keep_alive;
  if (has_body && response.pieces) {
    pieces_ = std::move(response.pieces);
    answer_.begin();
    if (!connection_.busy()) ask_for_piece();
  } else if (last_request_) {
    connection_.close("answered");
  }
}

void HttpPeer::ask_for_piece() {
  connection_.set_deadline(std::nullopt);
  try {
    pieces_(answer_.guard([this](const std::optional<std::string>& piece) { write_piece(piece); }));
  } catch (const Error&) {
    write_piece(std::nullopt);
  }
}

/// The status has gone already, so only a body without its last chunk can tell the client of a failure.
void HttpPeer::write_piece(const std::optional<std::string>& piece) {
  if (!piece) return connection_.abort("its answer failed");
  connection_.write(chunked_ ? fmt::format("{:x}\r\n{}\r\n", piece->size(), *piece) : *piece);
  if (!piece->empty()) return connection_.busy() ? wait_for_client() : ask_for_piece();
  pieces_ = nullptr;
  answer_.end();
  if (last_request_) return connection_.close("answered");
  take_requests();
}

void HttpPeer::wait_for_client() {
  const Clock::time_point now = Clock::now();
  connection_.pause_reading(answer_.active() || connection_.busy());
  if (parser_.mid_request() && !request_deadline_) request_deadline_ = now + seconds(settings_.http.request_timeout_s);
  if (answer_.active() && !connection_.busy()) return connection_.set_deadline(std::nullopt);
  connection_.set_deadline(request_deadline_.value_or(now + seconds(settings_.http.idle_timeout_s)));
}

}  // namespace loftwire::server
