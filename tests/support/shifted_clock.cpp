// A library for LD_PRELOAD that shifts the wall clock, and no other. The shift in seconds is the target of the symbolic
// link that SHIFTED_CLOCK names. It calls the kernel directly, since the sanitizers wrap the C library.

#include <array>
#include <cstdlib>
#include <ctime>

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved.
extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
  const auto result = static_cast<int>(syscall(SYS_clock_gettime, clock, time));
  if (result != 0 || clock != CLOCK_REALTIME) return result;
  std::array<char, 32> shift{};
  syscall(SYS_readlinkat, AT_FDCWD, secure_getenv("SHIFTED_CLOCK"), shift.data(), shift.size() - 1);
  time->tv_sec += std::atol(shift.data());
  return 0;
}
