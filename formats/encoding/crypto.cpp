#include "formats/encoding/crypto.hpp"

#include <fmt/core.h>

namespace loftwire::formats {

// Digests under a fresh key may be compared in any way, since where they differ says nothing of the secrets.
bool same_secret(std::string_view a, std::string_view b) {
  static const std::string key = random_bytes(32);
  return hmac_sha256(key, a) == hmac_sha256(key, b);
}

std::string hex(std::string_view bytes) {
  std::string text;
  for (const unsigned char byte : bytes) text += fmt::format("{:02x}", byte);
  return text;
}

}  // namespace loftwire::formats
