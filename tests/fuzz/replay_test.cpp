#include <filesystem>

#include <gtest/gtest.h>

#include "config/file.hpp"
#include "tests/fuzz/harness.hpp"

namespace loftwire::fuzz {
namespace {

constexpr std::string_view corpus_root = LOFTWIRE_SOURCE_DIR "/tests/fuzz/corpus";

std::vector<std::string> corpus_names() {
  std::vector<std::string> names;
  for (const auto& folder : std::filesystem::directory_iterator(corpus_root)) names.push_back(folder.path().filename());
  return names;
}

class FuzzCorpus : public testing::TestWithParam<std::string> {};

TEST_P(FuzzCorpus, KeepsEveryPromise) {
  constexpr std::size_t max_entry_bytes = std::size_t{32} * 1024;
  const Target target = targets().at(GetParam());
  EXPECT_NO_THROW(target(""));
  for (const auto& entry : std::filesystem::directory_iterator(std::filesystem::path(corpus_root) / GetParam())) {
    EXPECT_NO_THROW(target(config::read_file(entry, max_entry_bytes))) << entry.path();
  }
}

INSTANTIATE_TEST_SUITE_P(Each, FuzzCorpus, testing::ValuesIn(corpus_names()),
                         [](const auto& each) { return each.param; });

TEST(FuzzTargets, EachHasACorpus) {
  for (const auto& target : targets()) {
    EXPECT_FALSE(std::filesystem::is_empty(std::filesystem::path(corpus_root) / target.first)) << target.first;
  }
}

}  // namespace
}  // namespace loftwire::fuzz
