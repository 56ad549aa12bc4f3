#pragma once

#include <stdexcept>
#include <string>

namespace loftwire {

/// Input from outside cannot be used. The message names the cause, and is fit to show to whoever sent it.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Runs `read`, and puts `place` before the message of an InputError that it throws.
template <typename Read>
auto within(const std::string& place, Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError(place + ": " + error.what());
  }
}

}  // namespace loftwire
