#pragma once

#include <map>
#include <string>
#include <vector>

namespace loftwire::server {

/// The ports that the server has bound.
struct Ports {
  std::vector<int> monitor;                                 ///< Those of Open Connect.
  std::map<std::string, int, std::less<>> other_protocols;  ///< By id, of those that are on.
  int stream = 0;
  int http = 0;
  std::vector<std::string> problems;  ///< Ports that were passed over: why, and how to mend it.

  std::vector<int> of_all_monitors() const;
  /// `problems`, and one for each monitor port that another program has joined us on since, as Windows allows.
  std::vector<std::string> problems_now() const;
};

}  // namespace loftwire::server
