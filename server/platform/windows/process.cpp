#include "server/platform/process.hpp"

#include <cstdio>
#include <cstdlib>

#include "server/platform/desktop.hpp"
#include "server/platform/windows/win32.hpp"

// These need windows.h before them.
#include <fcntl.h>
#include <io.h>
#include <psapi.h>
#include <shellapi.h>
#include <timeapi.h>

namespace loftwire::server::platform {
namespace {

/// The console belongs to the shell too, so its code page is put back at the exit.
void use_utf8_console() {
  static const UINT before = GetConsoleOutputCP();
  if (SetConsoleOutputCP(CP_UTF8) != 0) std::atexit([] { SetConsoleOutputCP(before); });
}

}  // namespace

std::vector<std::string> start_program(int /*argc*/, char** /*argv*/) {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  use_utf8_console();
  int count = 0;
  wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(to_utf8(words[i]));
  LocalFree(words);
  if (arguments.empty() && started_from_the_desktop()) arguments.emplace_back("desktop");
  return arguments;
}

std::map<std::string, std::string> environment() {
  std::map<std::string, std::string> variables;
  wchar_t* const block = GetEnvironmentStringsW();
  for (std::wstring_view entry = block; !entry.empty(); entry = entry.data() + entry.size() + 1) {
    std::wstring name(entry.substr(0, entry.find(L'=')));
    if (name.empty() || name.size() == entry.size()) continue;
    CharUpperW(name.data());
    variables.emplace(to_utf8(name), to_utf8(entry.substr(name.size() + 1)));
  }
  FreeEnvironmentStringsW(block);
  return variables;
}

// The manifest says that the program knows Windows 10, so this call tells the truth.
std::string system_version() {
  OSVERSIONINFOW system{.dwOSVersionInfoSize = sizeof system};
  GetVersionExW(&system);
  return "Windows " + std::to_string(system.dwMajorVersion) + '.' + std::to_string(system.dwMinorVersion) + '.' +
         std::to_string(system.dwBuildNumber);
}

double peak_memory_mb() { return peak_memory_mb_of(GetCurrentProcess()); }

ProcessUse process_use() {
  PROCESS_MEMORY_COUNTERS memory{};
  GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
  return {.cpu_s = cpu_s_of(GetCurrentProcess()), .resident_bytes = memory.WorkingSetSize};
}

void raise_limits() {
  // The default tick of 15.6 ms is nearly a whole frame at 60 Hz.
  timeBeginPeriod(1);
  // Windows 11 would ignore that, and slow the process, while it shows no window. MinGW 10 lacks the second name.
  constexpr ULONG ignore_timer_resolution = 0x4;
  PROCESS_POWER_THROTTLING_STATE never_throttled{
      .Version = PROCESS_POWER_THROTTLING_CURRENT_VERSION,
      .ControlMask = PROCESS_POWER_THROTTLING_EXECUTION_SPEED | ignore_timer_resolution};
  SetProcessInformation(GetCurrentProcess(), ProcessPowerThrottling, &never_throttled, sizeof never_throttled);
}

bool stderr_shows_colour() {
  HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
  DWORD mode = 0;
  return environment()["NO_COLOR"].empty() && GetConsoleMode(console, &mode) != 0 &&
         SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void write_to_stderr(std::string_view bytes) {
  HANDLE output = GetStdHandle(STD_ERROR_HANDLE);
  DWORD written = 0;
  while (!bytes.empty() && WriteFile(output, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) != 0) {
    bytes.remove_prefix(written);
  }
}

}  // namespace loftwire::server::platform
