#pragma once

#include <functional>
#include <iostream>
#include <string>

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "cli/command.hpp"
#include "formats/table.hpp"

namespace loftwire::cli {

/// Prints an answer of the API as it is, or as the table that `to_table` makes of it.
inline void print_document(const std::string& document, Format format,
                           const std::function<formats::Table(const Json&)>& to_table) {
  switch (format) {
    case Format::text: std::cout << to_table(parse_json(document)).text(); break;
    case Format::json: std::cout << document << '\n'; break;
    case Format::csv: std::cout << to_table(parse_json(document)).csv(); break;
  }
}

}  // namespace loftwire::cli
