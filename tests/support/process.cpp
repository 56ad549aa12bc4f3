#include "tests/support/process.hpp"

#include <array>
#include <csignal>
#include <fstream>
#include <stdexcept>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace loftwire::test {
namespace {

std::vector<char*> c_strings(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

TempDir::TempDir() {
  std::string name = std::filesystem::temp_directory_path() / "loftwire-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make a temporary folder");
  path_ = name;
}

TempDir::~TempDir() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TempDir::write(const std::string& name, std::string_view bytes) const {
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

std::string TempDir::read(const std::string& name) const {
  std::ifstream file(path(name), std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

Output::Output(int pipe)
    : reader_([this, pipe] {
        std::array<char, 65536> buffer{};
        for (ssize_t size = 1; size > 0;) {
          size = read(pipe, buffer.data(), buffer.size());
          std::unique_lock lock(mutex_);
          changed_.wait(lock, [this] { return !held_; });
          if (size > 0) text_.append(buffer.data(), size);
          closed_ = size <= 0;
          changed_.notify_all();
        }
        close(pipe);
      }) {}

std::string Output::wait_for(std::string_view wanted) {
  std::unique_lock lock(mutex_);
  const auto found = [&] { return text_.find(wanted) != std::string::npos; };
  changed_.wait_for(lock, patience, [&] { return closed_ || found(); });
  if (!found()) throw std::runtime_error("never saw \"" + std::string(wanted) + "\" in:\n" + text_.substr(0, 4000));
  return text_;
}

std::string Output::all() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return closed_; });
  return text_;
}

bool Output::closes_within(std::chrono::seconds limit) {
  std::unique_lock lock(mutex_);
  return changed_.wait_for(lock, limit, [this] { return closed_; });
}

void Output::hold(bool held) {
  const std::scoped_lock lock(mutex_);
  held_ = held;
  changed_.notify_all();
}

Process::Process(const std::vector<std::string>& arguments, std::string_view input,
                 const std::vector<std::string>& environment) {
  std::vector<std::string> words{LOFTWIRE_BINARY};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<std::string> variables = environment;
  variables.push_back("HOME=" + home_.path());

  std::array<int, 2> out{};
  std::array<int, 2> err{};
  if (pipe2(out.data(), O_CLOEXEC) != 0 || pipe2(err.data(), O_CLOEXEC) != 0) throw std::runtime_error("no pipe");
  const std::string input_file = home_.write("input", input);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input_file.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, out[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, err[1], STDERR_FILENO);
  const int error =
      posix_spawn(&pid_, LOFTWIRE_BINARY, &actions, nullptr, c_strings(words).data(), c_strings(variables).data());
  posix_spawn_file_actions_destroy(&actions);
  close(out[1]);
  close(err[1]);
  out_ = std::make_unique<Output>(out[0]);
  err_ = std::make_unique<Output>(err[0]);
  if (error != 0) throw std::runtime_error("cannot run " LOFTWIRE_BINARY);
}

Process::~Process() {
  if (pid_ == 0) return;
  signal(SIGKILL);
  wait();
}

void Process::signal(int number) const {
  if (pid_ != 0) kill(pid_, number);
}

int Process::wait() {
  // Its output closes when it ends. One that hangs is killed, so that its test fails with what it wrote.
  if (!out_->closes_within(2 * patience)) signal(SIGKILL);
  int status = 0;
  waitpid(std::exchange(pid_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Finished run_loftwire(const std::vector<std::string>& arguments, std::string_view input,
                      const std::vector<std::string>& environment) {
  Process process(arguments, input, environment);
  const int exit_code = process.wait();
  return {exit_code, process.out().all(), process.err().all()};
}

}  // namespace loftwire::test
