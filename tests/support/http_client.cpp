#include "tests/support/http_client.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace loftwire::test {

HttpReply HttpClient::ask(const std::string& line, const std::string& body, Headers headers) {
  headers.insert(headers_.begin(), headers_.end());
  headers.insert({{"Host", "localhost"}, {"Content-Length", std::to_string(body.size())}});
  std::string text = line + " HTTP/1.1\r\n";
  for (const auto& [name, value] : headers) text += fmt::format("{}: {}\r\n", name, value);
  socket.send(text + "\r\n" + body);
  return next_reply(!line.starts_with("HEAD"));
}

HttpReply HttpClient::next_reply(bool has_body) {
  HttpReply reply{std::stoi(take_through("\r\n").substr(9))};
  for (std::string line = take_through("\r\n"); !line.empty(); line = take_through("\r\n")) {
    reply.headers[lower_case(line.substr(0, line.find(':')))] = line.substr(line.find(':') + 2);
  }
  if (!has_body) return reply;
  if (reply.headers.contains("content-length")) reply.body = take(std::stoul(reply.headers["content-length"]));
  for (bool more = reply.headers.contains("transfer-encoding"); more;) {
    const std::size_t size = std::stoul(take_through("\r\n"), nullptr, 16);
    reply.body += take(size + 2).substr(0, size);
    more = size > 0;
  }
  return reply;
}

std::string HttpClient::take_through(std::string_view end) {
  std::string text = take(end.size());
  while (!text.ends_with(end)) text += take(1);
  return text.substr(0, text.size() - end.size());
}

std::string HttpClient::take(std::size_t bytes) {
  while (unread_.size() < bytes) {
    const std::string more = socket.receive();
    if (more.empty()) throw std::runtime_error("the server closed the HTTP connection");
    unread_ += more;
  }
  std::string text = unread_.substr(0, bytes);
  unread_.erase(0, bytes);
  return text;
}

}  // namespace loftwire::test
