#include "server/platform/child.hpp"

#include <array>
#include <csignal>
#include <ctime>
#include <fstream>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace loftwire::server::platform {

struct Child::State {
  int pid = 0;
  int output = -1;
};

Child::Child(const std::function<void()>& work) : state_(std::make_unique<State>()) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  state_->pid = fork();
  if (state_->pid < 0) throw std::system_error(errno, std::generic_category(), "cannot start a process");
  if (state_->pid == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(ends[1], STDOUT_FILENO);
    // An exception must not unwind into the parent's copy of the stack, whose destructors remove its files.
    [&]() noexcept { work(); }();
    _exit(0);
  }
  close(ends[1]);
  state_->output = ends[0];
}

Child::Child(const std::vector<std::string>& arguments, const std::filesystem::path& log)
    : Child([&] {
        std::vector<std::string> words{"loftwire"};
        words.insert(words.end(), arguments.begin(), arguments.end());
        std::vector<char*> pointers(words.size() + 1);
        for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
        dup2(open(log.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR), STDERR_FILENO);
        std::array<char*, 1> no_environment{};
        execve("/proc/self/exe", pointers.data(), no_environment.data());
      }) {}

Child::~Child() {
  stop();
  close(state_->output);
}

std::string Child::read_line() const {
  std::string line;
  for (char byte = 0; read(state_->output, &byte, 1) == 1 && byte != '\n';) line += byte;
  return line;
}

double Child::cpu_s() const {
  clockid_t clock{};
  timespec used{};
  if (clock_getcpuclockid(state_->pid, &clock) == 0) clock_gettime(clock, &used);
  return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) * 1e-9;
}

double Child::peak_memory_mb() const {
  std::ifstream status("/proc/" + std::to_string(state_->pid) + "/status");
  for (std::string word; status >> word && word != "VmHWM:";) continue;
  double kilobytes = 0;
  status >> kilobytes;
  return kilobytes / 1024;
}

void Child::stop() {
  if (state_->pid == 0) return;
  kill(state_->pid, SIGTERM);
  waitpid(std::exchange(state_->pid, 0), nullptr, 0);
}

}  // namespace loftwire::server::platform
