#pragma once

#include <string>
#include <string_view>

/// What Loftwire needs of the system's cryptography: libcrypto in posix/, and BCrypt in windows/.
/// Digests and secrets are raw bytes.
namespace loftwire::formats {

std::string sha1(std::string_view bytes);
std::string hmac_sha256(std::string_view key, std::string_view bytes);
std::string random_bytes(std::size_t count);
/// Takes a time that does not depend on where the two differ.
bool same_secret(std::string_view a, std::string_view b);

std::string base64(std::string_view bytes);
/// Line breaks are passed over. Throws InputError.
std::string from_base64(std::string_view text);
std::string hex(std::string_view bytes);

}  // namespace loftwire::formats
