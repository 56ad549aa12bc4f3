#pragma once

#include <atomic>
#include <functional>
#include <thread>

namespace loftwire::server::platform {

/// Holds back the requests to stop or to reload, until a SignalWatch takes them. It also lets the process survive
/// writing to a closed pipe, or past a limit on the size of files. Call it once, before any thread starts.
void hold_signals();

enum class Signal {
  stop,   ///< SIGINT, SIGTERM or Ctrl+C, the closing of our terminal, or the end of a Windows session.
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

}  // namespace loftwire::server::platform
