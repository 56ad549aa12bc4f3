#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// What systems do differently. Each header here is implemented once in posix/ and once in windows/. Text is UTF-8.
namespace loftwire::server::platform {

/// Readies the standard streams for UTF-8 and unchanged line ends, and returns the words after the program's name.
/// On Windows, a double click gives the one word "desktop".
std::vector<std::string> start_program(int argc, char** argv);

/// On Windows, where a name's case does not matter, names are in upper case.
std::map<std::string, std::string> environment();

/// Such as "Linux 6.1.0 x86_64" or "Windows 10.0.22631".
std::string system_version();

/// The most memory that the process has had resident.
double peak_memory_mb();

/// What the process uses now. What the system will not tell is unset.
struct ProcessUse {
  double cpu_s = 0;
  std::optional<std::uint64_t> max_files;
  std::optional<std::int64_t> open_files;
  std::optional<std::int64_t> resident_bytes;
};
ProcessUse process_use();

/// Lets the process have as many sockets, and as fine a timer, as the system allows it.
void raise_limits();

bool stderr_shows_colour();

/// Waits for as long as stderr is full, holding no lock of the C library's, which the exit would need.
void write_to_stderr(std::string_view bytes);

}  // namespace loftwire::server::platform
