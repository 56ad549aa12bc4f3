// Highway compiles this once for each instruction set, which is why it has no ordinary include guard.
#if defined(LOFTWIRE_BATCH_FLOCK) == defined(HWY_TARGET_TOGGLE)
#ifdef LOFTWIRE_BATCH_FLOCK
#undef LOFTWIRE_BATCH_FLOCK
#else
#define LOFTWIRE_BATCH_FLOCK
#endif

#include <array>

#include "physics/batch/lanes.hpp"
#include "physics/maths/motion.hpp"

HWY_BEFORE_NAMESPACE();
namespace loftwire::physics::HWY_NAMESPACE {

/// The launches that are worked on together. More leaves fewer lanes empty, until they no longer fit the cache.
inline constexpr std::size_t flock_size = 256;

/// A ball, or one in each lane. Its position counts from the start of its shot.
template <class Real>
struct Balls {
  BasicMotion<Real> motion;
  BasicVec3<Real> axis;
  Real t{};
  Real peak{};
  Real number{};  ///< Its launch's place in the flock.
};

/// Balls in one stage of their shots, with each quantity in a row, so that they fill every lane.
class BallArrays {
 public:
  std::size_t size() const { return size_; }

  /// Empties it, and returns how many there were. Those can still be read, as long as no more are added than read.
  std::size_t restart() { return std::exchange(size_, 0); }

  Balls<Pack> pack(std::size_t first) const {
    Balls<Pack> balls;
    const auto quantities = quantities_of(balls);
#pragma GCC unroll 16
    for (std::size_t row = 0; row < rows; ++row) *quantities[row] = load(&rows_[row][first]);
    return balls;
  }

  Balls<double> ball(std::size_t place) const {
    Balls<double> one;
    const auto quantities = quantities_of(one);
#pragma GCC unroll 16
    for (std::size_t row = 0; row < rows; ++row) *quantities[row] = rows_[row][place];
    return one;
  }

  void add(Balls<Pack> balls, const Lanes& chosen) {
    if (!any(chosen)) return;
    const auto quantities = quantities_of(balls);
    if (!any(!chosen)) {
#pragma GCC unroll 16
      for (std::size_t row = 0; row < rows; ++row) store(*quantities[row], &rows_[row][size_]);
      size_ += width;
      return;
    }
    const Sieve sieve(chosen);
#pragma GCC unroll 16
    for (std::size_t row = 0; row < rows; ++row) sieve.store(*quantities[row], &rows_[row][size_]);
    size_ += sieve.count();
  }

 private:
  static constexpr std::size_t rows = 13;

  template <class Real>
  static std::array<Real*, rows> quantities_of(Balls<Real>& b) {
    auto& [pos, vel, spin] = b.motion;
    return {&pos.x,    &pos.y,    &pos.z,    &vel.x, &vel.y,  &vel.z,   &spin,
            &b.axis.x, &b.axis.y, &b.axis.z, &b.t,   &b.peak, &b.number};
  }

  std::array<std::array<float, flock_size + width>, rows> rows_{};
  std::size_t size_ = 0;
};

}  // namespace loftwire::physics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
