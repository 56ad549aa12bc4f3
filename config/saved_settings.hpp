#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "config/settings.hpp"

/// The settings that can be chosen on the page. They are kept in the data folder, and any other source overrides them.
/// A change is a JSON object of keys with dots, in which null stands for a key's default.
namespace loftwire::config {

std::filesystem::path saved_settings_file(const std::filesystem::path& data_dir);

/// What has been saved, as a change from the defaults. Throws InputError, naming the file.
Json read_saved_settings(const std::filesystem::path& data_dir);
/// Without the keys that only a later version knows, which stay in the file for it.
Json known_saved_settings(const Json& saved);
/// What that file should hold after a change.
std::string saved_settings_text(Json saved, const Json& change);

/// Throws InputError, and may then leave part of the change made. It writes only to the members that the change names.
void apply_saved_change(Settings& settings, const Json& change);

/// Throws an Error unless this client may change every key that the change names. `local` is whether it is on the
/// server's own computer.
void require_changeable(const Settings& settings, const Json& change, bool local);

/// Each savable key with its value, its source, and whether this client may change it.
std::string savable_settings_document(Settings settings, bool local);

}  // namespace loftwire::config
