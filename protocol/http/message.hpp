#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.hpp"

namespace loftwire::protocol::http {

/// A request that breaks a rule of HTTP itself, and has a status of its own.
class StatusError : public InputError {
 public:
  StatusError(int status, const std::string& message) : InputError(message), status_(status) {}
  int status() const { return status_; }

 private:
  int status_;
};

struct Request {
  std::string method;
  std::vector<std::string> path;  ///< Its segments, decoded.
  std::map<std::string, std::string, std::less<>> query;
  std::map<std::string, std::string, std::less<>> headers;  ///< Names in lower case. Repeats are joined by commas.
  std::string body;
  std::string target_authority;  ///< The "host:port" of an absolute target. Empty for any other.
  bool http_1_0 = false;         ///< Such a client knows no chunks, no 100 Continue and no upgrade.
  bool keep_alive = false;
  bool upgrade = false;

  /// Empty if absent.
  std::string_view header(std::string_view name) const;
  /// The "host:port" that the request is for: that of an absolute target, or else the Host header.
  std::string_view host() const { return target_authority.empty() ? header("host") : target_authority; }
  /// Whether a comma-separated header has this item, in any case and with any parameters but q=0.
  bool header_has(std::string_view name, std::string_view item) const;
  std::optional<std::string> parameter(std::string_view name) const;
  /// Splits a request target into authority, path and query. Throws StatusError.
  void set_target(std::string_view target);
};

struct Response {
  /// Takes the next piece of a body. An empty one is the end; none at all is a failure.
  using TakePiece = std::function<void(const std::optional<std::string>&)>;

  int status = 200;
  std::string content_type;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;  ///< Never a user's own text.
  /// If set, the body is made in pieces, each asked for when the last has been written. It may throw InputError.
  std::function<void(const TakePiece&)> pieces;

  static Response json(std::string text, int status = 200) { return {status, "application/json", std::move(text)}; }
  static Response error(int status, std::string_view message);
  static Response refusal(const Error& cause);
};

/// What a response's head says besides the response itself.
struct HeadOptions {
  std::optional<std::chrono::system_clock::time_point> date;  ///< A sender with no clock leaves it out.
  bool keep_alive = false;
  bool chunked = true;  ///< If false, a body in pieces is ended by closing the connection.
};

/// The status line and headers, up to and including the empty line.
std::string head_of(const Response& response, const HeadOptions& options);

/// Text as a path segment or a query value.
std::string percent_encoded(std::string_view text);

}  // namespace loftwire::protocol::http
