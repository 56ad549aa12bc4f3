// All that a client sends on one HTTP connection: its requests, their addresses, and whether they are let in.

#include <fmt/core.h>

#include "base/text.hpp"
#include "protocol/http/request_parser.hpp"
#include "protocol/http/site_policy.hpp"
#include "protocol/http/websocket.hpp"
#include "protocol/network/ip_address.hpp"
#include "tests/fuzz/harness.hpp"

namespace loftwire::fuzz {
namespace {

namespace http = protocol::http;

constexpr std::size_t body_limit_within_reach = 256;

/// The address of a request, spelled in one way.
std::string spelled_target(const http::Request& request) {
  std::string target = "/";
  for (const std::string& segment : request.path) target += http::percent_encoded(segment) + '/';
  target += '?';
  for (const auto& [key, value] : request.query) {
    target += fmt::format("{}={}&", http::percent_encoded(key), http::percent_encoded(value));
  }
  return target;
}

void check_admission(const http::Request& request) {
  const http::SitePolicy policy{{"bay.example"}, {"https://shop.example"}};
  const std::string host = lower_case(request.host());
  const std::string name = http::host_name(host);
  const auto admitted = accepted([&] {
    policy.check(request);
    return true;
  });
  if (admitted) {
    require(host.empty() || name == "localhost" || name == "bay.example" || protocol::IpAddress::parse(name),
            "only our own hosts are let in", host);
    const std::string origin = lower_case(request.header("origin"));
    require(!request.headers.contains("origin") || origin == "https://shop.example" || origin.ends_with("://" + host),
            "only our own pages are let in", origin);
  }
  require(!http::is_local(request, "192.0.2.1"), "no header makes a remote peer local");
  if (const auto upgrade = accepted([&] { return http::accept_websocket(request); })) {
    const std::string head = http::head_of(*upgrade, {});
    require(head.find("\r\n\r\n") == head.size() - 4, "a response has one head", head);
  }
}

std::string checked_request(const http::Request& request) {
  require(request.body.size() <= body_limit_within_reach, "a body is within its limit");
  require(request.headers.size() <= http::max_headers, "the headers are within their limit");
  const std::string target = spelled_target(request);
  http::Request again;
  again.set_target(target);
  require(again.path == request.path && again.query == request.query, "an address survives encoding", target);
  check_admission(request);

  std::string text = fmt::format("{} {} {} {}\n", request.method, target, request.keep_alive, request.upgrade);
  for (const auto& [name, value] : request.headers) {
    require((name + value).find_first_of("\r\n") == std::string::npos, "a header is one line", value);
    text += fmt::format("{}: {}\n", name, value);
  }
  return text + request.body;
}

std::string http_transcript(const Pieces& pieces) {
  http::RequestParser parser([](const http::Request& /*request*/) { return body_limit_within_reach; });
  std::string transcript;
  try {
    for (std::string_view piece : pieces) {
      while (const auto request = parser.next(piece)) transcript += checked_request(*request);
      require(piece.empty(), "every byte is taken");
    }
  } catch (const http::StatusError& error) {
    require_reason(error.what());
    require(error.status() / 100 == 4 || error.status() == 501 || error.status() == 505,
            "a refusal blames the client, or names what is not supported");
    require_json(http::Response::refusal(error).body);
    // Of two faults, the cuts may decide which is named.
    return transcript + "refused";
  }
  return transcript + (parser.mid_request() ? "unfinished" : "");
}

const Registration http_target("http", [](std::string_view input) {
  require_same(http_transcript({input}), http_transcript(cut_up(input)), "cuts change nothing");
});

}  // namespace
}  // namespace loftwire::fuzz
