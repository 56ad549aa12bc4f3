#pragma once

#include <memory>
#include <string>
#include <string_view>

// Winsock's header must come first.
#include <winsock2.h>
// The rest of the system.
#include <windows.h>

/// What the Windows files share.
namespace loftwire::server::platform {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;
/// Null where the call that gave `handle` has failed.
inline Handle own_handle(HANDLE handle) { return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle}; }

std::wstring to_wide(std::string_view text);
std::string to_utf8(std::wstring_view text);

/// The full name of this program's file.
std::wstring program_path();

double cpu_s_of(HANDLE process);
double peak_memory_mb_of(HANDLE process);

/// Has the SignalWatch report Signal::stop.
void request_stop();

/// Makes a window that is never shown, for the calling thread. Its title is the program's path.
HWND make_hidden_window(const wchar_t* class_name, WNDPROC procedure);
/// Serves the calling thread's windows until one of them posts WM_QUIT.
void run_message_loop();

}  // namespace loftwire::server::platform
