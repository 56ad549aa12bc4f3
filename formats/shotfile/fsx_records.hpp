#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "formats/shotfile/csv.hpp"
#include "formats/shotfile/file_head.hpp"
#include "formats/shotfile/session_outline.hpp"

namespace loftwire::formats::shotfile {

/// One shot of a session, or all of a session but its shots, may be this large.
inline constexpr std::size_t max_fsx_object_bytes = std::size_t{1024} * 1024;

/// Whether the file starts with a JSON object that has a list "Shots". It looks no further than that object's end.
bool is_fsx_session(FileHead& file);

/// The sessions that Foresight's FSX saves as JSON, as a table: a header, and then a record for each shot.
/// A key is understood as a heading would be, so that BallSpeed_MS and BallSpeed_MPH both are.
class FsxRecords final : public RecordSource {
 public:
  explicit FsxRecords(std::string bytes);

  /// Throws FileError if the JSON around the shots is broken.
  std::optional<CsvRecord> next() override;

  /// What a session says of all its shots.
  struct Session {
    std::string player;
    std::string hand;
    std::string date;
    std::string time;
  };

 private:
  void read_session();
  CsvRecord read_shot(std::string_view object, std::size_t line) const;

  std::string text_;
  std::size_t at_ = 0;
  std::size_t line_ = 1;
  SessionOutline outline_;
  Session session_;
  bool header_given_ = false;
};

}  // namespace loftwire::formats::shotfile
