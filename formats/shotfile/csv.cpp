#include "formats/shotfile/csv.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/number.hpp"
#include "base/text.hpp"

namespace loftwire::formats::shotfile {
namespace {

char commonest_delimiter(std::string_view text) {
  std::string unquoted;
  bool in_quotes = false;
  for (const char c : text) {
    if (c == '"') in_quotes = !in_quotes;
    if (!in_quotes) unquoted += c;
  }
  constexpr std::string_view delimiters = ",;\t|";
  return *std::ranges::max_element(delimiters, {}, [&](char c) { return std::ranges::count(unquoted, c); });
}

/// The cells of `text`, or nothing if it ends inside quotes. A quote after the start of a cell is only a character.
std::optional<std::vector<std::string>> split_cells(std::string_view text, char delimiter) {
  std::vector<std::string> cells(1);
  bool in_quotes = false;
  for (std::size_t at = 0; at < text.size() && cells.size() <= max_cells; ++at) {
    std::string& cell = cells.back();
    if (in_quotes && text.substr(at).starts_with(R"("")")) {
      cell += text[++at];
    } else if (text[at] == '"' && (in_quotes || cell.empty())) {
      in_quotes = !in_quotes;
    } else if (text[at] == delimiter && !in_quotes) {
      cells.emplace_back();
    } else if (text[at] != ' ' || !cell.empty()) {
      cell += text[at];
    }
  }
  if (in_quotes) return std::nullopt;
  for (std::string& cell : cells) cell = std::string(trimmed(cell));
  return cells;
}

}  // namespace

CsvRecord divided_by(CsvRecord record, char delimiter) {
  if (record.delimiter == delimiter || record.delimiter == no_delimiter) return record;
  std::optional<std::vector<std::string>> cells = split_cells(record.text, delimiter);
  if (!cells || cells->size() > max_cells) return record;
  return {record.line, std::move(*cells), std::move(record.text), delimiter};
}

std::optional<CsvRecord> CsvReader::next() {
  while (std::optional<Line> line = lines_.next()) {
    if (!delimiter_kept_) delimiter_ = commonest_delimiter(line->text);
    CsvRecord record = read_record(std::move(*line));
    if (record.cells.size() > max_cells) throw LineError(record.line, fmt::format("over {} cells", max_cells));
    if (!std::ranges::all_of(record.cells, &std::string::empty)) return record;
  }
  return std::nullopt;
}

CsvRecord CsvReader::read_record(Line first) {
  std::vector<Line> continuation;
  while (continuation.size() < max_record_lines) {
    if (auto cells = split_cells(first.text, delimiter_))
      return {first.number, std::move(*cells), std::move(first.text), delimiter_};
    std::optional<Line> line = lines_.next();
    if (!line) break;
    first.text += '\n' + line->text;
    continuation.push_back(std::move(*line));
  }
  for (; !continuation.empty(); continuation.pop_back()) lines_.put_back(std::move(continuation.back()));
  throw LineError(first.number, "a quote is opened and never closed");
}

std::string spreadsheet_text(std::string_view text) {
  const bool formula = trimmed(text).find_first_of("=+-@") == 0 && !parse_number(text);
  return (formula ? "'" : "") + std::string(text);
}

std::string csv_cell(std::string_view text) {
  std::string cell;
  for (const char c : spreadsheet_text(text)) cell.append(c == '"' ? 2 : 1, c);
  return cell.find_first_of(",;\t\"\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

}  // namespace loftwire::formats::shotfile
