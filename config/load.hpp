#pragma once

#include <map>
#include <string>
#include <vector>

#include "config/settings.hpp"

namespace loftwire::config {

/// Where settings come from. Each overrides the one before, and all override the saved settings and the defaults.
struct Sources {
  std::string file;  ///< Empty for none.
  std::map<std::string, std::string> environment;
  std::vector<std::string> assignments;  ///< KEY=VALUE
};

/// Throws InputError, naming the source, the key and what it takes.
Settings load_settings(const Sources& sources);

/// The keys in which settings that were read again differ.
struct Reloaded {
  std::vector<std::string> changed;
  std::vector<std::string> need_restart;
};

/// Gives `running` the bays and conditions of `fresh`, but for the landscape, and writes to no other member.
Reloaded reload_settings(Settings& running, const Settings& fresh);

/// Every key with its value, as indented JSON that `--config` reads back.
std::string settings_text(Settings settings);

}  // namespace loftwire::config
