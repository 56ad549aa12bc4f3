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

  /// Empty at the end.
  std::string next(Store& store);

 private:
  Filter filter_;
  formats::shotfile::ExportWriter writer_;
  std::optional<Cursor> after_;
  bool done_ = false;
};

}  // namespace loftwire::server
