#pragma once

#include <optional>
#include <string>

#include "golf/record.hpp"

namespace loftwire::formats::shotfile {

enum class ExportFormat { csv, json };

/// Writes shots a piece at a time, in a form that open_shots reads back. Each call appends to `out`.
class ExportWriter {
 public:
  explicit ExportWriter(ExportFormat format) : format_(format) {}

  void begin(std::string& out);
  void add(const golf::Record& record, std::string& out);
  void end(std::string& out);

 private:
  ExportFormat format_;
  bool first_ = true;
  std::optional<physics::Conditions> conditions_;  ///< The last record had these, and the next probably does.
  std::string conditions_text_;
};

}  // namespace loftwire::formats::shotfile
