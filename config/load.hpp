#pragma once

#include <map>
#include <string>
#include <vector>

#include "config/settings.hpp"

namespace loftwire::config {

/// Where settings come from. Each overrides the one before, and all override the defaults.
struct Sources {
  std::string file;  ///< Empty for none.
  std::map<std::string, std::string> environment;
  std::vector<std::string> assignments;  ///< KEY=VALUE
};

/// Throws InputError, naming the source, the key and what it takes.
Settings load_settings(const Sources& sources);

/// Every key with its value, as indented JSON that `--config` reads back.
std::string settings_text(Settings settings);

}  // namespace loftwire::config
