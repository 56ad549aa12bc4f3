#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace loftwire::server::platform {

/// Another process, which ends with this object or with this process. Make it before any thread starts.
class Child {
 public:
  /// Runs `work` in a copy of this process. Windows cannot, and throws std::runtime_error.
  explicit Child(const std::function<void()>& work);
  /// Runs this program again, with its log going to a file.
  Child(const std::vector<std::string>& arguments, const std::filesystem::path& log);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// The next line of its stdout, which is empty if it has ended.
  std::string read_line() const;
  double cpu_s() const;
  double peak_memory_mb() const;
  /// Asks it to stop, or on Windows ends it, and waits until it has.
  void stop();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace loftwire::server::platform
