#include "server/platform/process.hpp"

#include <ctime>
#include <filesystem>
#include <fstream>

#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

namespace loftwire::server::platform {
namespace {

std::optional<std::int64_t> count_open_files() {
  // Since Linux 6.2 the folder's size is the count, which saves listing thousands of sockets.
  if (struct stat folder{}; stat("/proc/self/fd", &folder) == 0 && folder.st_size > 0) return folder.st_size;
  std::error_code error;
  std::int64_t count = -1;  // The listing has one of its own.
  for (std::filesystem::directory_iterator file("/proc/self/fd", error); file != end(file); file.increment(error))
    ++count;
  return error ? std::nullopt : std::optional(count);
}

}  // namespace

std::vector<std::string> start_program(int argc, char** argv) { return {argv + 1, argv + argc}; }

std::map<std::string, std::string> environment() {
  std::map<std::string, std::string> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const std::size_t equals = text.find('=');
    if (equals != std::string_view::npos) variables.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  return variables;
}

std::string system_version() {
  utsname system{};
  uname(&system);
  return std::string(system.sysname) + ' ' + system.release + ' ' + system.machine;
}

double peak_memory_mb() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

ProcessUse process_use() {
  timespec cpu{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &cpu);
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  ProcessUse use{.cpu_s = static_cast<double>(cpu.tv_sec) + static_cast<double>(cpu.tv_nsec) / 1e9,
                 .max_files = files.rlim_cur,
                 .open_files = count_open_files()};
  if (std::int64_t all = 0, resident = 0; std::ifstream("/proc/self/statm") >> all >> resident) {
    use.resident_bytes = resident * sysconf(_SC_PAGESIZE);
  }
  return use;
}

void raise_limits() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

bool stderr_shows_colour() {
  std::map<std::string, std::string> variables = environment();
  return isatty(STDERR_FILENO) == 1 && variables["NO_COLOR"].empty() && variables["TERM"] != "dumb";
}

void write_to_stderr(std::string_view bytes) {
  while (!bytes.empty()) {
    if (const ssize_t written = write(STDERR_FILENO, bytes.data(), bytes.size()); written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN || errno == EINTR) {
      pollfd writable{.fd = STDERR_FILENO, .events = POLLOUT};
      poll(&writable, 1, -1);
    } else {
      return;
    }
  }
}

}  // namespace loftwire::server::platform
