#include "base/line_reader.hpp"

#include <array>
#include <istream>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"

namespace loftwire {
namespace {

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  int continuations = 1;
  if (code >= 0x800) continuations = code >= 0x10000 ? 3 : 2;
  text += static_cast<char>((0xff80U >> continuations) | (code >> (6 * continuations)));
  while (continuations-- > 0) text += static_cast<char>(0x80 | ((code >> (6 * continuations)) & 0x3f));
}

std::string from_windows_1252(std::string_view bytes) {
  // The rest of the code page is Latin-1.
  constexpr std::u16string_view from_0x80 = u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
  static_assert(from_0x80.size() == 0x20);
  std::string text;
  for (const unsigned char byte : bytes) append_utf8(text, byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : byte);
  return text;
}

/// Moves buffered bytes to `text`, up to a line end or a small limit. One append of many is much quicker than one for
/// each.
void take_run_of_bytes(std::streambuf& input, std::string& text) {
  if (input.in_avail() <= 0) return;
  std::array<char, 128> run{};
  std::size_t size = 0;
  for (int byte = input.sgetc(); byte >= 0 && byte != '\n' && byte != '\r' && size < run.size();
       byte = input.snextc()) {
    run[size++] = static_cast<char>(byte);
  }
  text.append(run.data(), size);
}

}  // namespace

LineError::LineError(std::size_t line, std::string_view cause)
    : InputError(fmt::format("line {}: {}", line, cause)), line_(line), cause_(cause) {}

LineReader::LineReader(std::istream& input) : input_(input.rdbuf()) {
  // Neither byte can start UTF-8. The mark itself is decoded, and dropped, with the first line.
  if (input_->sgetc() == 0xff) encoding_ = Encoding::utf16_little;
  if (input_->sgetc() == 0xfe) encoding_ = Encoding::utf16_big;
}

std::optional<Line> LineReader::next() {
  if (!held_.empty()) {
    Line line = std::move(held_.back());
    held_.pop_back();
    return line;
  }

  std::optional<char32_t> unit = next_unit();
  if (after_cr_ && unit == U'\n') unit = next_unit();
  if (!unit) return std::nullopt;

  Line line{.number = ++number_};
  for (; unit && *unit != U'\n' && *unit != U'\r'; unit = next_unit()) {
    if (line.text.size() <= max_line_bytes) append(line.text, *unit);
    if (encoding_ == Encoding::bytes && line.text.size() <= max_line_bytes) take_run_of_bytes(*input_, line.text);
  }
  after_cr_ = unit == U'\r';
  if (line.text.size() > max_line_bytes) {
    throw LineError(line.number, fmt::format("the line is longer than {} KiB", max_line_bytes / 1024));
  }
  // Files that were joined have a mark at the start of each.
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  if (line.text.starts_with(byte_order_mark)) line.text.erase(0, byte_order_mark.size());
  if (!is_utf8(line.text)) line.text = from_windows_1252(line.text);
  return line;
}

std::optional<char32_t> LineReader::next_unit() {
  const int first = input_->sbumpc();
  if (first < 0) return std::nullopt;
  if (encoding_ == Encoding::bytes) return first;
  const int second = input_->sbumpc();
  if (second < 0) return std::nullopt;
  return encoding_ == Encoding::utf16_little ? first + 256 * second : 256 * first + second;
}

void LineReader::append(std::string& text, char32_t unit) {
  constexpr char32_t high_start = 0xd800;
  constexpr char32_t low_start = 0xdc00;
  constexpr char32_t span = 0x400;
  const char32_t high = std::exchange(high_surrogate_, 0);
  if (encoding_ == Encoding::bytes) {
    text += static_cast<char>(unit);
  } else if (unit - high_start < span) {
    high_surrogate_ = unit;
  } else if (high != 0 && unit - low_start < span) {
    append_utf8(text, 0x10000 + (high - high_start) * span + (unit - low_start));
  } else {
    append_utf8(text, unit);
  }
}

}  // namespace loftwire
