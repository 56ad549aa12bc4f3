#include "base/names.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <fmt/format.h>
#include <utf8proc.h>

#include "base/text.hpp"

namespace loftwire {

std::string folded_name(std::string_view name) {
  constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                                          UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_STRIPCC);
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &bytes, options);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, &std::free);
  // Bytes that are not UTF-8 cannot be folded, and match only themselves.
  std::string folded = size < 0 ? std::string(name) : std::string(bytes, bytes + size);
  std::erase(folded, ' ');
  return folded;
}

std::string tidy_name(std::string_view name) {
  return folded_name(name).empty() ? "" : fmt::format("{}", fmt::join(split(trimmed(name), ' '), " "));
}

bool mentions(std::string_view text, std::string_view name) {
  constexpr std::size_t distinctive_bytes = 8;
  constexpr std::string_view cell_ends = ",;|:\"'[]{}";
  const std::string wanted = folded_name(name);
  if (wanted.empty()) return false;
  std::string cells = ',' + lower_case(text) + ',';
  std::ranges::replace_if(
      cells, [](char c) { return c == '\t' || c == '\r' || c == '\n'; }, ',');
  cells = folded_name(cells);
  const auto ends_cell = [&](std::size_t at) { return cell_ends.find(cells[at]) != std::string_view::npos; };
  for (auto at = cells.find(wanted, 1); at != std::string::npos; at = cells.find(wanted, at + 1)) {
    if (wanted.size() >= distinctive_bytes || (ends_cell(at - 1) && ends_cell(at + wanted.size()))) return true;
  }
  return false;
}

}  // namespace loftwire
