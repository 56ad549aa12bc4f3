#pragma once

#include <string>

#include "base/error.hpp"

namespace loftwire::test {

/// The message of the InputError that `read` throws.
template <typename Read>
std::string refusal_of(Read read) {
  try {
    read();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(it was accepted)";
}

}  // namespace loftwire::test
