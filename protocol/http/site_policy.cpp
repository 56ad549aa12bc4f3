#include "protocol/http/site_policy.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text.hpp"
#include "protocol/network/ip_address.hpp"

namespace loftwire::protocol::http {
namespace {

std::string_view authority_of(std::string_view url) {
  if (const std::size_t scheme = url.find("://"); scheme != std::string_view::npos) url.remove_prefix(scheme + 3);
  return url.substr(0, url.find('/'));
}

bool is_listed(const std::vector<std::string>& list, std::string_view wanted) {
  return std::any_of(list.begin(), list.end(),
                     [&](const std::string& entry) { return entry == "*" || lower_case(entry) == wanted; });
}

}  // namespace

bool is_loopback_name(std::string_view name_or_address) {
  const auto address = IpAddress::parse(name_or_address);
  return address ? address->is_loopback() : name_or_address == "localhost";
}

std::string host_name(std::string_view authority_or_url) {
  std::string_view name = authority_of(authority_or_url);
  const std::size_t port = name.find_last_not_of("0123456789");
  if (port != std::string_view::npos && name[port] == ':') name = name.substr(0, port);
  if (name.starts_with('[') && name.ends_with(']')) name = name.substr(1, name.size() - 2);
  if (name.ends_with('.')) name.remove_suffix(1);
  return lower_case(name);
}

std::string_view origin_of(std::string_view url) {
  const std::string_view authority = authority_of(url);
  return {url.begin(), authority.end()};
}

void SitePolicy::check(const Request& request) const {
  const std::string host = lower_case(request.host());
  const std::string name = host_name(host);
  const bool ours = name == "localhost" || IpAddress::parse(name) || is_listed(hosts, name);
  if (!host.empty() && (!ours || host.find_first_of("/%") != std::string::npos)) {
    throw StatusError(
        403, fmt::format("the host \"{}\" is not this server's; add it to http.allowed_hosts", printable(name, 100)));
  }
  if (request.headers.contains("origin") && !welcomes_origin(request)) {
    throw StatusError(403, fmt::format("a page from \"{}\" may not use this server; add it to http.allowed_origins",
                                       printable(request.header("origin"), 100)));
  }
}

bool SitePolicy::welcomes_origin(const Request& request) const {
  const std::string host = lower_case(request.host());
  const std::string origin = lower_case(request.header("origin"));
  return origin == "http://" + host || origin == "https://" + host || is_listed(origins, origin);
}

bool is_local(const Request& request, std::string_view peer_address) {
  constexpr std::array<std::string_view, 7> marks_of_a_proxy{
      "forwarded", "via", "x-real-ip", "x-client-ip", "true-client-ip", "cf-connecting-ip", "x-original-forwarded-for"};
  const bool forwarded = std::any_of(request.headers.begin(), request.headers.end(), [&](const auto& header) {
    return header.first.starts_with("x-forwarded") ||
           std::find(marks_of_a_proxy.begin(), marks_of_a_proxy.end(), header.first) != marks_of_a_proxy.end();
  });
  // A proxy may route by the Host header and pass an absolute target on unread, so both must name this machine.
  const std::string_view host_header = request.header("host");
  return !forwarded && is_loopback_name(peer_address) && is_loopback_name(host_name(request.host())) &&
         (host_header.empty() || is_loopback_name(host_name(host_header)));
}

}  // namespace loftwire::protocol::http
