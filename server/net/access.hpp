#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/json_writer.hpp"
#include "config/settings.hpp"
#include "server/core/rights.hpp"
#include "server/core/tenancies.hpp"

namespace loftwire::server {

void write_rights(JsonWriter& out, const Rights& rights);

/// The server's token, and the rights that tokens give.
class Access {
 public:
  /// Reads the token from the data folder, making it at first start. Throws std::runtime_error.
  explicit Access(const config::Settings& settings);

  const std::string& token() const { return token_; }
  /// These are derived from the server's, so none is stored and replacing that one replaces them all. The first is
  /// for the bay's present customer, and the second for its own screen, whoever is there.
  std::string bay_token(std::string_view bay, const golf::Tenancy& tenancy) const;
  std::string screen_token(std::string_view bay) const;

  /// Nothing if it is not a token of ours.
  std::optional<Rights> rights_of(std::string_view token, const Tenancies& tenancies) const;
  Rights without_token(bool local) const {
    return {.watch = local || anyone_may_watch_, .control = local, .local = local};
  }

 private:
  std::string derived_token(std::string_view bay, const std::string& purpose) const;

  std::string token_;
  bool anyone_may_watch_;
};

}  // namespace loftwire::server
