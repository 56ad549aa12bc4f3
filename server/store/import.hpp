#pragma once

#include <atomic>
#include <iosfwd>
#include <set>
#include <string>
#include <vector>

#include "formats/shotfile/shot_reader.hpp"
#include "server/store/store.hpp"

namespace loftwire::server {

struct ImportOptions {
  std::string player;
  std::optional<golf::Club> club;
  formats::shotfile::ReadOptions reading;
};

struct ImportReport {
  static constexpr std::size_t max_listed = 1000;
  struct Skipped {
    std::int64_t line;
    std::string reason;
  };

  std::int64_t imported = 0;
  std::int64_t duplicates = 0;
  std::int64_t skipped_count = 0;
  std::vector<Skipped> skipped;  ///< It holds at most `max_listed`.
  std::vector<std::string> notes;
  std::set<std::string> players;  ///< It holds at most `max_listed`.

  std::string json() const;
};

/// Adds a file's shots to the store, wholly or not at all, leaving out those that it has already. It commits a few at
/// a time, so a running server is never kept waiting, and they become visible together at the end.
/// Throws InputError for a file that cannot be used, and a busy Error if the store cannot take it. The space that a
/// failed import took is given back before it returns.
ImportReport import_shots(Store& store, std::istream& file, const ImportOptions& options,
                          const config::Settings& settings, const std::atomic<bool>& cancelled);

}  // namespace loftwire::server
