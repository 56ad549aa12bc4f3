// libFuzzer's entry. One program holds every target, and the variable FUZZ_TARGET picks one.

#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "tests/fuzz/harness.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const loftwire::fuzz::Target target = [] {
    const char* name = std::getenv("FUZZ_TARGET");  // NOLINT(concurrency-mt-unsafe): nothing sets a variable
    if (name == nullptr || !loftwire::fuzz::targets().contains(name)) {
      throw std::invalid_argument("FUZZ_TARGET must name a file of tests/fuzz/targets, without .cpp");
    }
    return loftwire::fuzz::targets().at(name);
  }();
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
