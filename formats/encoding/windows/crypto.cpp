#include "formats/encoding/crypto.hpp"

#include <stdexcept>

#include <windows.h>

#include "base/error.hpp"

// These need windows.h before them.
#include <bcrypt.h>
#include <wincrypt.h>

namespace loftwire::formats {
namespace {

/// BCrypt's parameters are not const, though it only reads its input.
UCHAR* octets(std::string_view bytes) { return reinterpret_cast<UCHAR*>(const_cast<char*>(bytes.data())); }
ULONG octet_count(std::string_view bytes) { return static_cast<ULONG>(bytes.size()); }

std::string digest_by(const wchar_t* algorithm, ULONG flags, std::size_t size, std::string_view key,
                      std::string_view bytes) {
  std::string digest(size, '\0');
  BCRYPT_ALG_HANDLE provider = nullptr;
  NTSTATUS status = BCryptOpenAlgorithmProvider(&provider, algorithm, nullptr, flags);
  if (status == 0) {
    status = BCryptHash(provider, octets(key), octet_count(key), octets(bytes), octet_count(bytes), octets(digest),
                        octet_count(digest));
    BCryptCloseAlgorithmProvider(provider, 0);
  }
  if (status != 0) throw std::runtime_error("Windows cannot compute a digest");
  return digest;
}

}  // namespace

std::string sha1(std::string_view bytes) { return digest_by(BCRYPT_SHA1_ALGORITHM, 0, 20, {}, bytes); }

std::string hmac_sha256(std::string_view key, std::string_view bytes) {
  return digest_by(BCRYPT_SHA256_ALGORITHM, BCRYPT_ALG_HANDLE_HMAC_FLAG, 32, key, bytes);
}

std::string random_bytes(std::size_t count) {
  std::string bytes(count, '\0');
  if (BCryptGenRandom(nullptr, octets(bytes), octet_count(bytes), BCRYPT_USE_SYSTEM_PREFERRED_RNG) != 0) {
    throw std::runtime_error("the system gives no random numbers");
  }
  return bytes;
}

std::string base64(std::string_view bytes) {
  if (bytes.empty()) return {};
  std::string text(4 * ((bytes.size() + 2) / 3) + 1, '\0');
  DWORD size = octet_count(text);
  CryptBinaryToStringA(octets(bytes), octet_count(bytes), CRYPT_STRING_BASE64 | CRYPT_STRING_NOCRLF, text.data(),
                       &size);
  text.resize(size);
  return text;
}

std::string from_base64(std::string_view text) {
  if (text.empty()) return {};
  std::string bytes(text.size(), '\0');
  DWORD size = octet_count(bytes);
  if (CryptStringToBinaryA(text.data(), octet_count(text), CRYPT_STRING_BASE64, octets(bytes), &size, nullptr,
                           nullptr) == 0) {
    throw InputError("it is not base64");
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace loftwire::formats
