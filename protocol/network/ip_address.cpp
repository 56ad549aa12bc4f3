#include "protocol/network/ip_address.hpp"

#include <algorithm>
#include <charconv>

// Only for the two functions that convert text.
#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#endif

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

std::optional<IpRange> IpRange::parse(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto first = IpAddress::parse(text.substr(0, slash));
  if (!first) return std::nullopt;
  IpRange range;
  range.first_ = *first;
  if (slash == std::string_view::npos) return range;
  std::uint8_t bits = 0;
  const auto [end, error] = std::from_chars(text.begin() + slash + 1, text.end(), bits);
  range.bits_ = bits + (text.find(':') == std::string_view::npos ? 96 : 0);
  return error == std::errc() && end == text.end() && range.bits_ <= 128 ? std::optional(range) : std::nullopt;
}

bool IpRange::contains(const IpAddress& address) const {
  for (int bit = 0; bit < bits_; ++bit) {
    if (((address.bytes_.at(bit / 8) ^ first_.bytes_.at(bit / 8)) & (0x80U >> (bit % 8))) != 0) return false;
  }
  return true;
}

}  // namespace loftwire::protocol
