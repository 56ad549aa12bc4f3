#include "formats/encoding/crypto.hpp"

#include <memory>
#include <new>
#include <stdexcept>

#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include "base/error.hpp"

namespace loftwire::formats {
namespace {

const unsigned char* octets(std::string_view bytes) { return reinterpret_cast<const unsigned char*>(bytes.data()); }
unsigned char* writable_octets(std::string& bytes) { return reinterpret_cast<unsigned char*>(bytes.data()); }

}  // namespace

std::string sha1(std::string_view bytes) {
  std::string digest(SHA_DIGEST_LENGTH, '\0');
  SHA1(octets(bytes), bytes.size(), writable_octets(digest));
  return digest;
}

std::string hmac_sha256(std::string_view key, std::string_view bytes) {
  std::string digest(SHA256_DIGEST_LENGTH, '\0');
  if (HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()), octets(bytes), bytes.size(), writable_octets(digest),
           nullptr) == nullptr) {
    throw std::runtime_error("libcrypto cannot compute an HMAC");
  }
  return digest;
}

std::string random_bytes(std::size_t count) {
  std::string bytes(count, '\0');
  if (RAND_bytes(writable_octets(bytes), static_cast<int>(count)) != 1) {
    throw std::runtime_error("the system gives no random numbers");
  }
  return bytes;
}

std::string base64(std::string_view bytes) {
  std::string text(4 * ((bytes.size() + 2) / 3) + 1, '\0');
  text.resize(EVP_EncodeBlock(writable_octets(text), octets(bytes), static_cast<int>(bytes.size())));
  return text;
}

std::string from_base64(std::string_view text) {
  const std::unique_ptr<EVP_ENCODE_CTX, decltype(&EVP_ENCODE_CTX_free)> state(EVP_ENCODE_CTX_new(),
                                                                              EVP_ENCODE_CTX_free);
  if (!state) throw std::bad_alloc();
  EVP_DecodeInit(state.get());
  std::string bytes(text.size() + 3, '\0');
  unsigned char* const start = writable_octets(bytes);
  int most = 0;
  int rest = 0;
  if (EVP_DecodeUpdate(state.get(), start, &most, octets(text), static_cast<int>(text.size())) < 0 ||
      EVP_DecodeFinal(state.get(), start + most, &rest) < 0) {
    throw InputError("it is not base64");
  }
  bytes.resize(most + rest);
  return bytes;
}

}  // namespace loftwire::formats
