#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <unordered_map>

#include "golf/record.hpp"

namespace loftwire::server {

/// Digests that let a later import know a shot again, and tell what its owner has changed since.
struct ImportKeys {
  /// Of what survives a spreadsheet: its launch, and its minute by the file's own clock.
  std::optional<std::int64_t> fingerprint;
  /// Of its row as it was written, which is the same however the file is read.
  std::optional<std::int64_t> row;
  /// Of its player, its club, and its ball, tags and exclusion, as they were read. Version 1 kept none of these.
  std::optional<std::int64_t> player;
  std::optional<std::int64_t> club;
  std::optional<std::int64_t> marks;
};

/// `occurrence` is how many rows just like it came before it in its file.
std::int64_t row_key(std::string_view row, int occurrence = 0);

/// Gives keys to the shots of one file. Shots that are alike get different ones, in their order.
class ImportKeyMaker {
 public:
  /// The record's time is as the file's clock showed it.
  ImportKeys keys_of(const golf::Record& record, std::string_view row);

 private:
  std::unordered_map<std::uint64_t, int> seen_;
};

}  // namespace loftwire::server
