#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace loftwire::protocol {

/// An IPv4 or IPv6 address. An IPv4 address equals its IPv6-mapped form.
class IpAddress {
 public:
  static std::optional<IpAddress> parse(std::string_view text);

  /// The one spelling of this address.
  std::string text() const;
  bool is_v4() const;
  bool is_loopback() const;
  /// 0.0.0.0 or ::, which a listener takes to mean every interface.
  bool is_unspecified() const;

  bool operator==(const IpAddress&) const = default;

 private:
  friend class IpRange;

  std::array<std::uint8_t, 16> bytes_{};
};

/// The addresses that share their first bits.
class IpRange {
 public:
  /// "192.168.0.0/16", "fc00::/7", or one address.
  static std::optional<IpRange> parse(std::string_view text);

  bool contains(const IpAddress& address) const;

 private:
  IpAddress first_;
  int bits_ = 128;
};

}  // namespace loftwire::protocol
