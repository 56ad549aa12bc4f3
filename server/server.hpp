#pragma once

#include <memory>
#include <string>
#include <vector>

#include "config/load.hpp"

namespace loftwire::server {

/// The ports that the server has bound.
struct Ports {
  std::vector<int> monitor;
  int stream = 0;
  int http = 0;
  std::vector<std::string> problems;  ///< Default ports that were passed over: why, and how to mend it.
};

/// Joins the parts: listeners, bays, workers and displays.
class Server {
 public:
  /// Binds the ports. Throws std::runtime_error, with advice, if it cannot. A reload reads `sources` again.
  explicit Server(config::Settings settings, config::Sources sources = {});
  ~Server();

  const Ports& ports() const;
  /// What gives control from another device.
  const std::string& token() const;

  /// Serves on the calling thread until SIGINT or SIGTERM. Then it takes no more shots, sends the rest of those that
  /// it has accepted at once, and returns.
  void run();

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace loftwire::server
