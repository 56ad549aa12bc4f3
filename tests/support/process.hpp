#pragma once

#include <chrono>
#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace loftwire::test {

/// How long a test waits for something that should happen at once, even under a sanitizer on a busy machine.
inline constexpr std::chrono::seconds patience{60};

/// A folder that is removed with the object.
class TempDir {
 public:
  TempDir();
  ~TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;

  std::string path(const std::string& name = "") const { return path_ / name; }
  /// Returns the file's path.
  std::string write(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const;

 private:
  std::filesystem::path path_;
};

/// All that a child has written to one pipe so far.
class Output {
 public:
  explicit Output(int pipe);
  ~Output() { hold(false); }

  /// Everything up to now, once it contains `wanted`. Throws if the pipe closes first, or patience runs out.
  std::string wait_for(std::string_view wanted);
  /// Everything, once the pipe has closed.
  std::string all();
  bool closes_within(std::chrono::seconds limit);
  /// While it is held, the pipe is not read, and fills.
  void hold(bool held);

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::string text_;
  bool closed_ = false;
  bool held_ = false;
  std::jthread reader_;
};

/// The built `loftwire`, running. It is killed with the object.
class Process {
 public:
  /// `environment` is the whole of the child's, as NAME=VALUE.
  explicit Process(const std::vector<std::string>& arguments, std::string_view input = "",
                   const std::vector<std::string>& environment = {});
  ~Process();

  Output& out() { return *out_; }
  Output& err() { return *err_; }
  int pid() const { return pid_; }
  void signal(int number) const;
  /// The exit code, or 128 plus the signal that ended it.
  int wait();

 private:
  TempDir home_;
  int pid_ = 0;
  std::unique_ptr<Output> out_;
  std::unique_ptr<Output> err_;
};

struct Finished {
  int exit_code;
  std::string out;
  std::string err;
};

/// Runs `loftwire` to its end.
Finished run_loftwire(const std::vector<std::string>& arguments, std::string_view input = "",
                      const std::vector<std::string>& environment = {});

}  // namespace loftwire::test
