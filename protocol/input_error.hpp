#pragma once

#include <stdexcept>

namespace loftwire::protocol {

/// Input from outside cannot be used. The message names the cause, and is fit to show to whoever sent it.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace loftwire::protocol
