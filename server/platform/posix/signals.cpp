#include "server/platform/signals.hpp"

#include <csignal>

#include <unistd.h>

namespace loftwire::server::platform {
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

bool stderr_is_terminal() { return isatty(STDERR_FILENO) == 1; }

}  // namespace

void hold_signals() {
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

}  // namespace loftwire::server::platform
