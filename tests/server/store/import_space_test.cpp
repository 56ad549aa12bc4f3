#include <filesystem>
#include <fstream>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "tests/server/store/test_store.hpp"
#include "tests/support/faults.hpp"

namespace loftwire::test {
namespace {

constexpr std::uintmax_t size_of_a_small_store = 300'000;

TEST(ImportSpace, ComesBackAtOnceWhenTheStoreCannotGrow) {
  const TempDir folder;
  RunningServer server({"data_dir=" + folder.path(), "store.ack_wait_s=600"});
  // To SQLite, a limit on the size of files is a disk that fills without warning.
  const rlimit limit{4'400'000, RLIM_INFINITY};
  ASSERT_EQ(prlimit(server.process().pid(), RLIMIT_FSIZE, &limit, nullptr), 0);
  std::string file = "speed_mph,vla_deg,notes\n";
  for (int row = 0; row < 4000; ++row) file += fmt::format("{},20,{}\n", 10 + row / 100.0, std::string(1500, 'x'));

  HttpClient client(server);
  const HttpReply refused = client.ask("POST /api/v1/import", file);
  EXPECT_EQ(refused.status, 503);
  EXPECT_THAT(refused.error(), testing::HasSubstr("none of it was kept"));
  EXPECT_EQ(TestStore(folder).count("shots"), 0);
  EXPECT_LT(std::filesystem::file_size(folder.path("shots.db")), size_of_a_small_store);
  EXPECT_FALSE(std::filesystem::exists(folder.path("import.reserve")));
  expect_play(server);
}

TEST(ImportSpace, ComesBackAtTheNextStartAfterAKill) {
  const TempDir folder;
  TestStore(folder).save(flown_iron(1));
  {
    // A pipe that stays open keeps the import from ever finishing.
    ASSERT_EQ(mkfifo(folder.path("pipe").c_str(), S_IRWXU), 0);
    std::ofstream pipe;
    const Process importing({"import", folder.path("pipe"), "--data-dir", folder.path()});
    pipe.open(folder.path("pipe"));
    pipe << rows_to_import(12'000) << std::flush;
    ASSERT_TRUE(
        eventually([&] { return std::filesystem::file_size(folder.path("shots.db")) > size_of_a_small_store; }));
  }
  const RunningServer server({"data_dir=" + folder.path()});
  EXPECT_TRUE(eventually([&] { return std::filesystem::file_size(folder.path("shots.db")) < size_of_a_small_store; }));
  EXPECT_TRUE(eventually([&] { return TestStore(folder).count("shots") == 1; }));
  EXPECT_FALSE(std::filesystem::exists(folder.path("import.reserve")));
}

}  // namespace
}  // namespace loftwire::test
