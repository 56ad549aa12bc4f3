#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "base/json.hpp"
#include "config/settings.hpp"

namespace loftwire::cli {

/// A running server's HTTP port.
struct ServerClient {
  std::string host;
  int port = 0;
  std::string token;
  std::chrono::seconds patience{5};

  /// The server that is using the data folder of the settings, if one is and it listens.
  static std::optional<ServerClient> of_data_folder(const config::Settings& settings);

  /// `request` is like "GET /api/v1/doctor". A refusal is thrown, as std::runtime_error.
  Json ask(const std::string& request, const std::string& body = {}) const;
};

/// Tells the server of this data folder, if one runs, that a command has changed the history. A failure is only shown.
void announce_history_change(const config::Settings& settings);

}  // namespace loftwire::cli
