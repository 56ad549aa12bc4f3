#pragma once

#include <functional>
#include <type_traits>
#include <vector>

namespace loftwire::analysis {

/// `read` is a member of the items, or a function of one. The items may be pointers.
template <typename Item, typename Read>
auto read_from_each(const std::vector<Item>& items, Read read) {
  std::vector<std::decay_t<std::invoke_result_t<Read, const std::remove_pointer_t<Item>&>>> values;
  values.reserve(items.size());
  for (const Item& item : items) {
    if constexpr (std::is_pointer_v<Item>) {
      values.push_back(std::invoke(read, *item));
    } else {
      values.push_back(std::invoke(read, item));
    }
  }
  return values;
}

}  // namespace loftwire::analysis
