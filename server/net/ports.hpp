#pragma once

#include <string>
#include <vector>

namespace loftwire::server {

/// The ports that the server has bound.
struct Ports {
  std::vector<int> monitor;
  int stream = 0;
  int http = 0;
  std::vector<std::string> problems;  ///< Ports that were passed over: why, and how to mend it.
};

}  // namespace loftwire::server
