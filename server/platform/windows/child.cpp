#include "server/platform/child.hpp"

#include <array>
#include <system_error>

#include "server/platform/windows/win32.hpp"

namespace loftwire::server::platform {

struct Child::State {
  Handle job = own_handle(CreateJobObjectW(nullptr, nullptr));  ///< Closing it, as our own end does, ends the child.
  Handle process = own_handle(nullptr);
  Handle output = own_handle(nullptr);
};

Child::Child(const std::function<void()>& /*work*/) { throw std::runtime_error("this needs Linux"); }

Child::Child(const std::vector<std::string>& arguments, const std::filesystem::path& log)
    : state_(std::make_unique<State>()) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  SetInformationJobObject(state_->job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);

  SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
  HANDLE reading = nullptr;
  HANDLE writing = nullptr;
  CreatePipe(&reading, &writing, &inherited, 0);
  state_->output = own_handle(reading);
  const Handle output = own_handle(writing);
  const Handle errors =
      own_handle(CreateFileW(log.c_str(), GENERIC_WRITE, FILE_SHARE_READ, &inherited, CREATE_ALWAYS, 0, nullptr));

  // The benchmarks' arguments have no quotation mark and no final backslash, which would need escaping.
  std::wstring command = L"loftwire";
  for (const std::string& argument : arguments) command += L" \"" + to_wide(argument) + L'"';
  STARTUPINFOW start{
      .cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = output.get(), .hStdError = errors.get()};
  PROCESS_INFORMATION started{};
  if (CreateProcessW(program_path().c_str(), command.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                     &started) == 0) {
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), "cannot start a process");
  }
  CloseHandle(started.hThread);
  state_->process = own_handle(started.hProcess);
  AssignProcessToJobObject(state_->job.get(), started.hProcess);
}

Child::~Child() { stop(); }

std::string Child::read_line() const {
  std::string line;
  DWORD count = 0;
  for (char byte = 0; ReadFile(state_->output.get(), &byte, 1, &count, nullptr) != 0 && byte != '\n';) line += byte;
  return line;
}

double Child::cpu_s() const { return cpu_s_of(state_->process.get()); }

double Child::peak_memory_mb() const { return peak_memory_mb_of(state_->process.get()); }

void Child::stop() {
  TerminateProcess(state_->process.get(), 0);
  WaitForSingleObject(state_->process.get(), INFINITE);
}

}  // namespace loftwire::server::platform
