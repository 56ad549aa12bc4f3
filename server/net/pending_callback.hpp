#pragma once

#include <memory>
#include <utility>

namespace loftwire::server {

/// A peer's wait to be called back by something that may outlive it, such as the store. Only for the I/O thread.
class PendingCallback {
 public:
  /// Ends any earlier wait.
  void begin() { token_ = std::make_shared<bool>(); }
  void end() { token_.reset(); }
  bool active() const { return token_ != nullptr; }

  /// `callback`, made to do nothing once the present wait has ended, or its owner has gone.
  template <typename Callback>
  auto guard(Callback callback) const {
    return [token = std::weak_ptr(token_), callback = std::move(callback)](auto&&... arguments) {
      if (!token.expired()) callback(std::forward<decltype(arguments)>(arguments)...);
    };
  }

 private:
  std::shared_ptr<bool> token_;
};

}  // namespace loftwire::server
