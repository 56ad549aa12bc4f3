#pragma once

#include <cstddef>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/accuracy.hpp"
#include "formats/shotfile/shot_reader.hpp"

namespace loftwire::cli {

/// A path as people are told it: printable, and "standard input" for "-".
std::string shot_file_name(const std::string& path);
/// The same without its folders, for a chart.
std::string shot_file_label(const std::string& path);

/// The bytes of a file, or of standard input for "-". Throws protocol::InputError with the cause alone.
std::unique_ptr<std::istream> open_shot_file(const std::string& path);

/// The shots of a file, or of standard input for "-". What is odd about them is noted on stderr.
/// A file that cannot be opened, holds no rows or cannot be trusted, throws protocol::InputError with its name.
class ShotFile {
 public:
  explicit ShotFile(const std::string& path);
  ShotFile(const ShotFile&) = delete;
  ShotFile& operator=(const ShotFile&) = delete;

  /// The next good row. Bad rows are noted and passed over. Call it until it returns nothing, and not again.
  std::optional<formats::shotfile::ShotRow> next();

  bool had_bad_rows() const { return bad_rows_ > 0; }

  void note(std::string_view text) const;
  [[noreturn]] void refuse(std::string_view cause) const;

 private:
  void note_totals() const;

  std::string name_;
  std::unique_ptr<std::istream> input_;
  std::unique_ptr<formats::shotfile::ShotReader> reader_;
  std::size_t good_rows_ = 0;
  std::size_t bad_rows_ = 0;
  std::size_t estimated_rows_ = 0;
};

inline constexpr std::size_t max_reference_shots = 200'000;

/// The rows of a file that give an outcome, each in `conditions` but for the weather that it gives itself.
/// Skipped rows are noted on stderr. Throws protocol::InputError if that leaves none, or over max_reference_shots.
std::vector<analysis::ReferenceShot> read_reference_shots(const std::string& path,
                                                          const physics::Conditions& conditions);

}  // namespace loftwire::cli
