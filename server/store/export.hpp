#pragma once

#include <optional>
#include <string>

#include "formats/shotfile/export.hpp"
#include "server/store/store.hpp"

namespace loftwire::server {

/// An export, oldest shot first, a piece at a time. It holds nothing open between pieces, however slow its reader.
class Export {
 public:
  Export(Filter filter, formats::shotfile::ExportFormat format) : filter_(std::move(filter)), writer_(format) {}

  /// Returns the next piece, which is empty only at the end.
  std::string next(Store& store);
  /// Returns how many damaged shots have been left out so far.
  std::size_t damaged() const { return damaged_; }

 private:
  Filter filter_;
  formats::shotfile::ExportWriter writer_;
  std::optional<Cursor> after_;
  std::size_t damaged_ = 0;
  bool done_ = false;
};

}  // namespace loftwire::server
