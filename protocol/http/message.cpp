#include "protocol/http/message.hpp"

#include <array>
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
    case 202: return "Accepted";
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
    case 501: return "Not Implemented";
    case 503: return "Service Unavailable";
    case 505: return "HTTP Version Not Supported";
    default: return "Error";
  }
}

/// The form of RFC 9110, section 5.6.7, which is in English whatever the locale: Sun, 06 Nov 1994 08:49:37 GMT.
std::string http_date(std::chrono::system_clock::time_point time) {
  constexpr std::array weekdays{"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"};
  constexpr std::array months{"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
  const auto midnight = std::chrono::floor<std::chrono::days>(time);
  const std::chrono::year_month_day date(midnight);
  const std::chrono::hh_mm_ss clock(std::chrono::floor<std::chrono::seconds>(time - midnight));
  return fmt::format("{}, {:02} {} {:04} {:02}:{:02}:{:02} GMT",
                     weekdays.at(std::chrono::weekday(midnight).c_encoding()), static_cast<unsigned>(date.day()),
                     months.at(static_cast<unsigned>(date.month()) - 1), static_cast<int>(date.year()),
                     clock.hours().count(), clock.minutes().count(), clock.seconds().count());
}

/// Takes "http://host:port" from the front of an absolute target, and returns "host:port".
std::string_view take_authority(std::string_view& target) {
  constexpr std::string_view separator = "://";
  const std::size_t scheme_end = target.find(separator);
  const std::string scheme = lower_case(target.substr(0, scheme_end));
  if (scheme_end == std::string_view::npos || (scheme != "http" && scheme != "https")) {
    throw StatusError(400, "the address must start with / or http://");
  }
  target.remove_prefix(scheme_end + separator.size());
  const std::string_view authority = target.substr(0, target.find_first_of("/?"));
  if (authority.empty() || authority.starts_with(':') || authority.find('@') != std::string_view::npos) {
    throw StatusError(400, "an absolute address must name a host, and no user");
  }
  target.remove_prefix(authority.size());
  return authority;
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
  if (!target.starts_with('/')) target_authority = take_authority(target);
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

std::string head_of(const Response& response, const HeadOptions& options) {
  std::string head = fmt::format("HTTP/1.1 {} {}\r\n", response.status, reason_phrase(response.status));
  if (options.date) head += fmt::format("Date: {}\r\n", http_date(*options.date));
  for (const auto& [name, value] : response.headers) head += fmt::format("{}: {}\r\n", name, value);
  if (response.status == 101) return head + "\r\n";
  if (!response.content_type.empty()) head += fmt::format("Content-Type: {}\r\n", response.content_type);
  if (response.pieces) {
    if (options.chunked) head += "Transfer-Encoding: chunked\r\n";
  } else if (response.status != 204 && response.status != 304) {
    head += fmt::format("Content-Length: {}\r\n", response.body.size());
  }
  // A 426 has an Upgrade header, which the Connection header must name (RFC 9110, section 7.8).
  return head + fmt::format("X-Content-Type-Options: nosniff\r\nConnection: {}{}\r\n\r\n",
                            options.keep_alive ? "keep-alive" : "close", response.status == 426 ? ", Upgrade" : "");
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
