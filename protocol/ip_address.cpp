#include "protocol/ip_address.hpp"

#include <algorithm>

#include <arpa/inet.h>  // Only to convert text. Winsock has the same two functions.

namespace loftwire::protocol {
namespace {

constexpr std::array<std::uint8_t, 12> v4_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};

}  // namespace

std::optional<IpAddress> IpAddress::parse(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) return std::nullopt;
  const std::string without_zone(text.substr(0, text.find('%')));
  IpAddress address;
  if (inet_pton(AF_INET6, without_zone.c_str(), address.bytes_.data()) == 1) return address;
  std::copy(v4_prefix.begin(), v4_prefix.end(), address.bytes_.begin());
  if (inet_pton(AF_INET, std::string(text).c_str(), &address.bytes_[v4_prefix.size()]) == 1) return address;
  return std::nullopt;
}

std::string IpAddress::text() const {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(is_v4() ? AF_INET : AF_INET6, &bytes_[is_v4() ? v4_prefix.size() : 0], text.data(), text.size());
}

bool IpAddress::is_v4() const { return std::equal(v4_prefix.begin(), v4_prefix.end(), bytes_.begin()); }

bool IpAddress::is_loopback() const { return is_v4() ? bytes_[v4_prefix.size()] == 127 : *this == parse("::1"); }

bool IpAddress::is_unspecified() const { return *this == IpAddress() || *this == parse("0.0.0.0"); }

}  // namespace loftwire::protocol
