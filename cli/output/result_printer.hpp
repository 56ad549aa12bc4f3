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

/// Prints an answer of the API as JSON, or as the table that `to_table` makes of it.
inline void print_document(const std::string& document, Format format,
                           const std::function<formats::Table(const Json&)>& to_table) {
  const Json json = parse_json(document);
  switch (format) {
    case Format::text: std::cout << to_table(json).text(); break;
    case Format::json: std::cout << terminal_json(json) << '\n'; break;
    case Format::csv: std::cout << to_table(json).csv(); break;
  }
}

}  // namespace loftwire::cli
