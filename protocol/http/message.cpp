#include "protocol/http/message.hpp"

#include <cctype>
#include <charconv>

#include <fmt/core.h>

#include "base/json_writer.hpp"
#include "base/text.hpp"

namespace loftwire::protocol::http {
namespace {

std::string percent_decoded(std::string_view text, bool plus_is_space) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '%') {
      plain += plus_is_space && text[at] == '+' ? ' ' : text[at];
      continue;
    }
    const std::string_view digits = text.substr(at + 1, 2);
    unsigned char byte = 0;
    if (digits.size() != 2 || std::from_chars(digits.begin(), digits.end(), byte, 16).ptr != digits.end()) {
      throw StatusError(400, "the address has a % without two hexadecimal digits after it");
    }
    plain += static_cast<char>(byte);
    at += 2;
  }
  return plain;
}

int status_of(ErrorKind kind) {
  switch (kind) {
    case ErrorKind::invalid: break;
    case ErrorKind::not_found: return 404;
    case ErrorKind::conflict: return 409;
    case ErrorKind::unauthenticated: return 401;
    case ErrorKind::forbidden: return 403;
    case ErrorKind::busy: return 503;
  }
  return 400;
}

std::string_view reason_phrase(int status) {
  switch (status) {
    case 101: return "Switching Protocols";
    case 200: return "OK";
    case 201: return "Created";
    case 204: return "No Content";
    case 304: return "Not Modified";
    case 400: return "Bad Request";
    case 401: return "Unauthorized";
    case 403: return "Forbidden";
    case 404: return "Not Found";
    case 405: return "Method Not Allowed";
    case 408: return "Request Timeout";
    case 409: return "Conflict";
    case 413: return "Content Too Large";
    case 414: return "URI Too Long";
    case 426: return "Upgrade Required";
    case 431: return "Request Header Fields Too Large";
    case 503: return "Service Unavailable";
    default: return "Error";
  }
}

}  // namespace

std::string_view Request::header(std::string_view name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? std::string_view() : found->second;
}

bool Request::header_has(std::string_view name, std::string_view item) const {
  for (const std::string_view entry : split(header(name), ',')) {
    const std::vector<std::string_view> parts = split(entry, ';');
    if (parts.empty() || lower_case(trimmed(parts[0])) != item) continue;
    const std::string_view weight = parts.size() > 1 ? trimmed(parts[1]) : "";
    return !weight.starts_with("q=") || weight.find_first_not_of("q=0.") != std::string_view::npos;
  }
  return false;
}

std::optional<std::string> Request::parameter(std::string_view name) const {
  const auto found = query.find(name);
  return found == query.end() ? std::nullopt : std::optional(found->second);
}

void Request::set_target(std::string_view target) {
  if (!target.starts_with('/')) throw StatusError(400, "the address must start with /");
  const std::size_t mark = std::min(target.find('?'), target.size());
  for (const std::string_view segment : split(target.substr(0, mark), '/')) {
    path.push_back(percent_decoded(segment, false));
  }
  for (const std::string_view pair : split(target.substr(std::min(mark + 1, target.size())), '&')) {
    const std::size_t equals = std::min(pair.find('='), pair.size());
    query[percent_decoded(pair.substr(0, equals), true)] =
        percent_decoded(pair.substr(std::min(equals + 1, pair.size())), true);
  }
}

Response Response::error(int status, std::string_view message) {
  Response response = json(JsonWriter().begin_object().key("error").string(message).end_object().take(), status);
  if (status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  if (status == 503) response.headers.emplace_back("Retry-After", "1");
  return response;
}

Response Response::refusal(const Error& cause) {
  const auto* with_status = dynamic_cast<const StatusError*>(&cause);
  return error(with_status == nullptr ? status_of(cause.kind()) : with_status->status(), cause.what());
}

std::string head_of(const Response& response, bool keep_alive) {
  std::string head = fmt::format("HTTP/1.1 {} {}\r\n", response.status, reason_phrase(response.status));
  for (const auto& [name, value] : response.headers) head += fmt::format("{}: {}\r\n", name, value);
  if (response.status == 101) return head + "\r\n";
  if (!response.content_type.empty()) head += fmt::format("Content-Type: {}\r\n", response.content_type);
  if (response.pieces) {
    head += "Transfer-Encoding: chunked\r\n";
  } else if (response.status != 204 && response.status != 304) {
    head += fmt::format("Content-Length: {}\r\n", response.body.size());
  }
  return head +
         fmt::format("X-Content-Type-Options: nosniff\r\nConnection: {}\r\n\r\n", keep_alive ? "keep-alive" : "close");
}

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const unsigned char c : text) {
    const bool plain = std::isalnum(c) != 0 || c == '-' || c == '_' || c == '.';
    encoded += plain ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
  }
  return encoded;
}

}  // namespace loftwire::protocol::http
