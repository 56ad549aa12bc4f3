#pragma once

#include <span>
#include <string_view>

namespace loftwire::config {

/// A file that the build compiled into the binary.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

/// The example settings, and config/data.
std::span<const EmbeddedFile> shipped_files();

/// The browser display, each file also as NAME.gz.
std::span<const EmbeddedFile> web_files();

/// Only the Windows program has this, since only it has its libraries built in.
std::span<const EmbeddedFile> licence_files();

}  // namespace loftwire::config
