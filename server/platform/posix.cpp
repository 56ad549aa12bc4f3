#include "server/platform/posix.hpp"

#include <array>
#include <csignal>
#include <ctime>
#include <fstream>
#include <string_view>
#include <system_error>

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace loftwire::server::posix {
namespace {

sigset_t watched_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&signals, signal);
  return signals;
}

/// Returns the calling thread's mask as it was.
sigset_t hold_watched_signals() {
  const sigset_t watched = watched_signals();
  sigset_t before;
  pthread_sigmask(SIG_BLOCK, &watched, &before);
  return before;
}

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

std::map<std::string, std::string> environment() {
  std::map<std::string, std::string> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const std::size_t equals = text.find('=');
    if (equals != std::string_view::npos) variables.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  return variables;
}

std::string host_name() {
  std::array<char, 256> name{};
  gethostname(name.data(), name.size() - 1);
  return name.data();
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

std::vector<std::string> lan_addresses() {
  std::vector<std::string> addresses;
  ifaddrs* interfaces = nullptr;
  if (getifaddrs(&interfaces) != 0) return addresses;
  for (const ifaddrs* entry = interfaces; entry != nullptr; entry = entry->ifa_next) {
    const bool usable = (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!usable || entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    const auto* address = reinterpret_cast<const sockaddr_in*>(entry->ifa_addr);
    addresses.emplace_back(inet_ntop(AF_INET, &address->sin_addr, text.data(), text.size()));
  }
  freeifaddrs(interfaces);
  return addresses;
}

void raise_file_limit() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

void prepare_process() {
  raise_file_limit();
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  hold_watched_signals();
}

SignalWatch::SignalWatch(std::function<void(Signal)> handler) {
  const sigset_t before = hold_watched_signals();  // The new thread inherits the mask.
  thread_ = std::thread([this, handler = std::move(handler), had_terminal = stderr_is_terminal()] {
    const sigset_t watched = watched_signals();
    for (int signal = 0; sigwait(&watched, &signal) == 0 && !ending_;) {
      const bool terminal_closed = had_terminal && !stderr_is_terminal();
      handler(signal == SIGHUP && !terminal_closed ? Signal::reload : Signal::stop);
    }
  });
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
}

SignalWatch::~SignalWatch() {
  ending_ = true;
  pthread_kill(thread_.native_handle(), SIGHUP);
  thread_.join();
}

bool stderr_is_terminal() { return isatty(STDERR_FILENO) == 1; }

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

// Only an address of its own can be bound.
bool is_own_address(const std::string& address) {
  const addrinfo wanted{.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_DGRAM};
  addrinfo* found = nullptr;
  if (getaddrinfo(address.c_str(), nullptr, &wanted, &found) != 0) return false;
  const int probe = socket(found->ai_family, SOCK_DGRAM | SOCK_CLOEXEC, 0);
  const bool own = probe >= 0 && bind(probe, found->ai_addr, found->ai_addrlen) == 0;
  close(probe);
  freeaddrinfo(found);
  return own;
}

void limit_delivery(int socket, std::chrono::milliseconds limit) {
  const auto milliseconds = static_cast<unsigned>(limit.count());
  setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &milliseconds, sizeof milliseconds);
}

void tune_keep_alive(int socket) {
  const auto set = [socket](int option, int value) { setsockopt(socket, IPPROTO_TCP, option, &value, sizeof value); };
  set(TCP_KEEPIDLE, 30);
  set(TCP_KEEPINTVL, 10);
  set(TCP_KEEPCNT, 3);
}

void sync_to_disk(const std::filesystem::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

std::optional<LockedFile> LockedFile::try_lock(const std::filesystem::path& path) {
  const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) throw std::system_error(errno, std::generic_category(), "cannot open " + path.string());
  LockedFile file(fdopen(descriptor, "r+"));
  if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) return std::nullopt;
  return file;
}

std::string LockedFile::read() const {
  std::array<char, 64> bytes{};
  return pread(fileno(file_.get()), bytes.data(), bytes.size() - 1, 0) > 0 ? bytes.data() : "";
}

void LockedFile::overwrite(std::string_view bytes) const {
  [[maybe_unused]] const ssize_t written = pwrite(fileno(file_.get()), bytes.data(), bytes.size(), 0);
}

}  // namespace loftwire::server::posix
