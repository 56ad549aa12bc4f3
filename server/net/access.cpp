#include "server/net/access.hpp"

#include <charconv>
#include <filesystem>

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/timestamp.hpp"
#include "config/file.hpp"
#include "formats/encoding/crypto.hpp"
#include "protocol/http/message.hpp"
#include "server/platform/files.hpp"

namespace loftwire::server {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t secret_bytes = 16;

std::string kept_token(const fs::path& folder) {
  const fs::path file = folder / "token";
  if (!fs::exists(file)) platform::write_private_file(file, formats::hex(formats::random_bytes(secret_bytes)) + '\n');
  std::string token = config::read_file(file, 1024);
  token.erase(token.find_last_not_of("\r\n ") + 1);
  if (token.size() < secret_bytes || protocol::http::percent_encoded(token) != token) {
    throw std::runtime_error(fmt::format("{} must hold at least {} letters and digits. Delete it to get a new token",
                                         printable(file.string()), secret_bytes));
  }
  return token;
}

/// Lenient, since the caller makes the token again from the result and compares.
std::string from_hex(std::string_view digits) {
  std::string bytes;
  for (; digits.size() >= 2; digits.remove_prefix(2)) {
    unsigned char byte = 0;
    std::from_chars(digits.data(), digits.data() + 2, byte, 16);
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

}  // namespace

void write_rights(JsonWriter& out, const Rights& rights) {
  out.begin_object().key("watch").boolean(rights.watch).key("control").boolean(rights.control).key("bay");
  (rights.bay ? out.string(*rights.bay) : out.null()).end_object();
}

Access::Access(const config::Settings& settings)
    : token_(kept_token(settings.data_dir)), anyone_may_watch_(!settings.watching_needs_token) {}

std::string Access::derived_token(std::string_view bay, const std::string& purpose) const {
  return formats::hex(bay) + '.' + formats::hex(formats::hmac_sha256(token_ + purpose, bay).substr(0, secret_bytes));
}

// The time keeps a token from coming round again after a backup is restored.
std::string Access::bay_token(std::string_view bay, const golf::Tenancy& tenancy) const {
  return derived_token(
      bay, tenancy.customer == 0 ? "" : fmt::format(" {} {}", tenancy.customer, iso_timestamp(tenancy.since)));
}

std::string Access::screen_token(std::string_view bay) const { return derived_token(bay, " screen"); }

std::optional<Rights> Access::rights_of(std::string_view token, const Tenancies& tenancies) const {
  if (formats::same_secret(token, token_)) return Rights{true, true};
  const std::string bay = from_hex(token.substr(0, token.find('.')));
  const golf::Tenancy tenancy = tenancies.of(bay);
  Rights rights{.watch = true, .bay = bay};
  if (tenancy.customer != 0) rights.since = tenancy.since;
  if (bay.empty()) return std::nullopt;
  if (formats::same_secret(token, screen_token(bay))) return rights;
  rights.customer = tenancy.customer;
  return formats::same_secret(token, bay_token(bay, tenancy)) ? std::optional(rights) : std::nullopt;
}

}  // namespace loftwire::server
