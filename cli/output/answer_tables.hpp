#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"
#include "server/answers/questions.hpp"

namespace loftwire::cli {

/// An answer in the golfer's units.
struct AnswerTable {
  struct Column {
    std::string title;
    std::string key;  ///< Its name in CSV.
  };

  std::string headline;
  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows;

  /// Each ends its last line.
  std::string text() const;
  std::string csv() const;
};

/// From the JSON that the API would give.
AnswerTable table_of(server::Topic topic, const Json& answer);

}  // namespace loftwire::cli
