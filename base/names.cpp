#include "base/names.hpp"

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
  const std::string all = ' ' + lower_case(text) + ' ';
  const std::string wanted = lower_case(name);
  const auto is_letter = [&](std::size_t at) { return all[at] >= 'a' && all[at] <= 'z'; };
  if (name.empty() || name.size() > text.size()) return false;
  for (auto at = all.find(wanted, 1); at < all.size() - wanted.size(); at = all.find(wanted, at + 1)) {
    if (!is_letter(at - 1) && !is_letter(at + wanted.size())) return true;
  }
  return false;
}

}  // namespace loftwire
