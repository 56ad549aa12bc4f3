#include "server/platform/windows/win32.hpp"

#include <cstdint>

#include <psapi.h>

namespace loftwire::server::platform {

std::wstring to_wide(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string to_utf8(std::wstring_view text) {
  std::string bytes(3 * text.size(), '\0');
  const int size = static_cast<int>(text.size());
  bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), size, bytes.data(), 3 * size, nullptr, nullptr));
  return bytes;
}

std::wstring program_path() {
  constexpr DWORD longest_path = 32768;
  std::wstring path(longest_path, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
  return path;
}

double cpu_s_of(HANDLE process) {
  FILETIME unused{};
  FILETIME kernel{};
  FILETIME user{};
  GetProcessTimes(process, &unused, &unused, &kernel, &user);
  const auto seconds = [](const FILETIME& time) {
    return static_cast<double>(std::uint64_t{time.dwHighDateTime} << 32U | time.dwLowDateTime) * 100e-9;
  };
  return seconds(kernel) + seconds(user);
}

double peak_memory_mb_of(HANDLE process) {
  PROCESS_MEMORY_COUNTERS memory{};
  GetProcessMemoryInfo(process, &memory, sizeof memory);
  return static_cast<double>(memory.PeakWorkingSetSize) / (1024 * 1024);
}

HWND make_hidden_window(const wchar_t* class_name, WNDPROC procedure) {
  const WNDCLASSW kind{.lpfnWndProc = procedure, .hInstance = GetModuleHandleW(nullptr), .lpszClassName = class_name};
  RegisterClassW(&kind);
  return CreateWindowExW(0, class_name, program_path().c_str(), WS_OVERLAPPED, 0, 0, 0, 0, nullptr, nullptr,
                         kind.hInstance, nullptr);
}

void run_message_loop() {
  for (MSG message{}; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
}

}  // namespace loftwire::server::platform
