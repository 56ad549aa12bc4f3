#include "server/platform/signals.hpp"

#include <condition_variable>
#include <future>
#include <mutex>

#include "server/platform/windows/win32.hpp"

namespace loftwire::server::platform {
namespace {

struct StopRequests {
  std::mutex mutex;
  std::condition_variable changed;
  int waiting = 0;
};

/// Never destroyed, since the system's threads may use it during the exit.
StopRequests& stop_requests() {
  static auto* const requests = new StopRequests;
  return *requests;
}

/// Windows ends the process as soon as its last warning has been answered. So the answer is never given, and the server
/// has the five seconds that Windows waits for one.
void stop_without_returning() {
  request_stop();
  Sleep(INFINITE);
}

BOOL WINAPI on_console_event(DWORD event) {
  event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT ? request_stop() : stop_without_returning();
  return TRUE;
}

LRESULT CALLBACK on_session_message(HWND window, UINT message, WPARAM first, LPARAM second) {
  if (message == WM_ENDSESSION && first != 0) stop_without_returning();
  if (message != WM_CLOSE) return DefWindowProcW(window, message, first, second);
  request_stop();
  return 0;
}

}  // namespace

void request_stop() {
  StopRequests& requests = stop_requests();
  const std::scoped_lock lock(requests.mutex);
  ++requests.waiting;
  requests.changed.notify_all();
}

void hold_signals() {
  SetConsoleCtrlHandler(on_console_event, TRUE);
  // Only a window hears of logging off and shutting down. The installer finds it by this class, and closes it.
  std::promise<void> made;
  const std::future<void> ready = made.get_future();
  std::thread([made = std::move(made)]() mutable {
    make_hidden_window(L"LoftwireServer", on_session_message);
    made.set_value();
    run_message_loop();
  }).detach();
  ready.wait();
}

SignalWatch::SignalWatch(std::function<void(Signal)> handler)
    : thread_([this, handler = std::move(handler)] {
        StopRequests& requests = stop_requests();
        std::unique_lock lock(requests.mutex);
        while (true) {
          requests.changed.wait(lock, [&] { return ending_ || requests.waiting > 0; });
          if (ending_) return;
          --requests.waiting;
          handler(Signal::stop);
        }
      }) {}

SignalWatch::~SignalWatch() {
  {
    const std::scoped_lock lock(stop_requests().mutex);
    ending_ = true;
  }
  stop_requests().changed.notify_all();
  thread_.join();
}

}  // namespace loftwire::server::platform
