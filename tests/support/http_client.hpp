#pragma once

#include <map>
#include <string>

#include "tests/support/running_server.hpp"

namespace loftwire::test {

using Headers = std::map<std::string, std::string>;

/// Makes a request from this machine count as one from elsewhere.
inline const Headers from_afar{{"X-Forwarded-For", "192.168.1.50"}};

struct HttpReply {
  int status = 0;
  Headers headers;  ///< Names in lower case.
  std::string body;

  Json json() const { return Json::parse(body); }
  std::string error() const { return json().at("error"); }
};

/// One keep-alive connection to the HTTP port.
class HttpClient {
 public:
  /// `headers` go with every request.
  explicit HttpClient(const RunningServer& server, Headers headers = {})
      : socket(server.http_port()), headers_(std::move(headers)) {}

  /// `line` is like "GET /healthz".
  HttpReply ask(const std::string& line, const std::string& body = "", Headers headers = {});
  Json get(const std::string& path) { return ask("GET " + path).json(); }
  HttpReply next_reply(bool has_body = true);

  Socket socket;

 private:
  std::string take_through(std::string_view end);
  std::string take(std::size_t bytes);

  Headers headers_;
  std::string unread_;
};

}  // namespace loftwire::test
