#pragma once

#include <string>

#include "base/json_writer.hpp"
#include "formats/shotfile/conditions_text.hpp"
#include "golf/record.hpp"

namespace loftwire::formats::shotfile {

enum class ExportFormat { csv, json };

/// Writes shots a piece at a time, in a form that open_shots reads back. Each call appends to `out`.
class ExportWriter {
 public:
  explicit ExportWriter(ExportFormat format);

  void begin(std::string& out);
  void add(const golf::Record& record, std::string& out);
  void end(std::string& out) const;

 private:
  void add_csv_row(const golf::Record& record, std::string& out);
  void add_json_object(const golf::Record& record, std::string& out);

  ExportFormat format_;
  bool first_ = true;
  ConditionsText conditions_;
  JsonWriter json_;  ///< Each record is written in the memory of the last.
};

}  // namespace loftwire::formats::shotfile
