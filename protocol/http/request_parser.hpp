#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "protocol/http/message.hpp"

namespace loftwire::protocol::http {

inline constexpr std::size_t max_head_bytes = std::size_t{16} * 1024;
inline constexpr std::size_t max_headers = 100;

/// Reads the requests of one connection, by llhttp, within limits.
class RequestParser {
 public:
  /// Sees each request before its body is read, and returns the most that the body may be. It may throw StatusError.
  using Admit = std::function<std::size_t(const Request&)>;

  explicit RequestParser(Admit admit);
  ~RequestParser();

  /// Takes bytes from the front of `input` up to the end of the next request, or all of them if it ends none.
  /// Throws StatusError, after which the connection must close.
  std::optional<Request> next(std::string_view& input);

  /// Whether part of a request has come.
  bool mid_request() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace loftwire::protocol::http
