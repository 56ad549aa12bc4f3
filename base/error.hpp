#pragma once

#include <stdexcept>
#include <string>

namespace loftwire {

/// Why something that was asked for cannot be done. Only an adapter turns a kind into a status or a reply.
enum class ErrorKind {
  invalid,          ///< The input cannot be used.
  not_found,        ///< It names something that does not exist.
  conflict,         ///< It is well formed, but the rules or the present state do not allow it.
  unauthenticated,  ///< It needs a token, and none was given.
  forbidden,        ///< The token that was given does not allow it.
  busy,             ///< It may succeed if it is tried again.
};

/// A refusal. The message names the cause, and is fit to show to whoever asked.
class Error : public std::runtime_error {
 public:
  Error(ErrorKind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}
  ErrorKind kind() const { return kind_; }

 private:
  ErrorKind kind_;
};

/// Input from outside cannot be used.
class InputError : public Error {
 public:
  explicit InputError(const std::string& message) : Error(ErrorKind::invalid, message) {}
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
