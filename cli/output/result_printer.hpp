#pragma once

#include <functional>
#include <iostream>
#include <string>

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "cli/command.hpp"
#include "cli/output/terminal_json.hpp"
#include "formats/table.hpp"

namespace loftwire::cli {

using TableMaker = std::function<formats::Table(const Json&)>;

/// Prints an answer of the API as JSON, or as the table that `to_table` makes of it.
inline void print_answer(const Json& answer, Format format, const TableMaker& to_table) {
  switch (format) {
    case Format::text: std::cout << to_table(answer).text(); break;
    case Format::json: std::cout << terminal_json(answer) << '\n'; break;
    case Format::csv: std::cout << to_table(answer).csv(); break;
  }
}

/// The same for an answer that is still the text which the API would send.
inline void print_document(const std::string& document, Format format, const TableMaker& to_table) {
  print_answer(parse_json(document), format, to_table);
}

}  // namespace loftwire::cli
