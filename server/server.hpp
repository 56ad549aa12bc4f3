#pragma once

#include <memory>
#include <string>
#include <vector>

#include "config/load.hpp"
#include "server/net/ports.hpp"

namespace loftwire::server {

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
  /// it has accepted at once, and returns. Throws std::runtime_error if some of them could not be saved.
  /// To restore a backup, it stops in the same way and then starts again on the same ports.
  void run();

 private:
  struct Lasting;
  class Parts;
  std::unique_ptr<Lasting> lasting_;
  std::unique_ptr<Parts> parts_;
};

}  // namespace loftwire::server
