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

/// Takes a cell that starts with a quote from the front of `text`, and leaves the delimiter after it. Gives nothing if
/// the text ends inside quotes. A quote after the start of a cell is only a character.
std::optional<std::string> take_quoted_cell(std::string_view& text, char delimiter) {
  std::string cell;
  bool in_quotes = false;
  for (; !text.empty() && (in_quotes || text[0] != delimiter); text.remove_prefix(1)) {
    if (in_quotes && text.starts_with(R"("")")) {
      cell += '"';
      text.remove_prefix(1);
    } else if (text[0] == '"' && (in_quotes || cell.empty())) {
      in_quotes = !in_quotes;
    } else if (text[0] != ' ' || !cell.empty()) {
      cell += text[0];
    }
  }
  if (in_quotes) return std::nullopt;
  return cell;
}

/// The cells of `text`, or nothing if it ends inside quotes.
std::optional<std::vector<std::string>> split_cells(std::string_view text, char delimiter) {
  constexpr std::size_t usual_cells = 16;
  std::vector<std::string> cells;
  cells.reserve(usual_cells);
  while (cells.size() < max_cells) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    if (text.starts_with('"')) {
      const std::optional<std::string> cell = take_quoted_cell(text, delimiter);
      if (!cell) return std::nullopt;
      cells.emplace_back(trimmed(*cell));
    } else {
      const std::string_view cell = text.substr(0, text.find(delimiter));
      cells.emplace_back(trimmed(cell));
      text.remove_prefix(cell.size());
    }
    if (text.empty()) return cells;
    text.remove_prefix(1);
  }
  cells.emplace_back();  // One cell too many stands for all the rest.
  return cells;
}

bool looks_like_formula(std::string_view text) {
  const std::string_view shown = trimmed(text);
  const char first = shown.empty() ? ' ' : shown[0];
  return (first == '=' || first == '+' || first == '-' || first == '@') && !parse_number(text);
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
  return (looks_like_formula(text) ? "'" : "") + std::string(text);
}

void append_with_doubled_quotes(std::string& out, std::string_view text) {
  const std::size_t start = out.size();
  out.resize(start + 2 * text.size());
  char* end = out.data() + start;
  for (const char c : text) {
    *end++ = c;
    if (c == '"') *end++ = c;
  }
  out.resize(end - out.data());
}

void append_csv_cell(std::string& out, std::string_view text) {
  if (text.empty()) return;
  const bool quoted = std::ranges::any_of(
      text, [](char c) { return c == ',' || c == ';' || c == '\t' || c == '"' || c == '\r' || c == '\n'; });
  if (quoted) out += '"';
  if (looks_like_formula(text)) out += '\'';
  if (quoted) {
    append_with_doubled_quotes(out, text);
    out += '"';
  } else {
    out += text;
  }
}

std::string csv_cell(std::string_view text) {
  std::string cell;
  append_csv_cell(cell, text);
  return cell;
}

}  // namespace loftwire::formats::shotfile
