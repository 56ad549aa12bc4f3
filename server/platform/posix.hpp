#pragma once

#include <atomic>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <vector>

/// Every call that only POSIX systems have. A port to Windows replaces posix.cpp, child.cpp and nothing else.
namespace loftwire::server::posix {

std::map<std::string, std::string> environment();

std::string host_name();

/// The most memory that the process has had resident.
double peak_memory_mb();

/// What the process uses now. What the system will not tell is unset.
struct ProcessUse {
  double cpu_s = 0;
  std::uint64_t max_files = 0;
  std::optional<std::int64_t> open_files;
  std::optional<std::int64_t> resident_bytes;
};
ProcessUse process_use();

/// This machine's IPv4 addresses on networks that are up, loopback aside.
std::vector<std::string> lan_addresses();

/// Lets the process open as many sockets as the system allows it.
void raise_file_limit();

/// Raises that limit, and lets the process survive writing to a closed pipe, or past a limit on the size of files.
/// It holds back the signals for a SignalWatch, so call it before any thread starts.
void prepare_process();

enum class Signal {
  stop,   ///< SIGINT, SIGTERM, or the closing of our terminal.
  reload  ///< Any other SIGHUP.
};

/// Calls `handler` from a thread of its own for each signal, also for one that came before it was made.
/// Nothing runs in a signal handler, where ThreadSanitizer can lose a signal that meets a starting thread.
class SignalWatch {
 public:
  explicit SignalWatch(std::function<void(Signal)> handler);
  ~SignalWatch();

 private:
  std::atomic<bool> ending_ = false;
  std::thread thread_;
};

bool stderr_is_terminal();

/// Waits for as long as stderr is full, holding no lock of the C library's, which the exit would need.
void write_to_stderr(std::string_view bytes);

/// Whether this machine has that IP address, loopback included.
bool is_own_address(const std::string& address);

/// Has the kernel end a connection whose bytes go unacknowledged for this long.
void limit_delivery(int socket, std::chrono::milliseconds limit);

/// Has the kernel find a vanished peer in about a minute, not its default two hours.
void tune_keep_alive(int socket);

/// Waits until a file's content, or a folder's list of names, is on the disk, as far as the system can promise that.
void sync_to_disk(const std::filesystem::path& path);

/// A small file that one holder has at a time. The system lets it go when the process ends, however it ends.
class LockedFile {
 public:
  /// Makes the file if need be. Nothing if another holds it. Throws std::system_error if it cannot be opened.
  static std::optional<LockedFile> try_lock(const std::filesystem::path& path);

  /// Its first 63 bytes.
  std::string read() const;
  /// Writes over its start, as far as the system lets it.
  void overwrite(std::string_view bytes) const;

 private:
  explicit LockedFile(std::FILE* file) : file_(file, std::fclose) {}

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

}  // namespace loftwire::server::posix
