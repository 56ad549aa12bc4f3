#pragma once

#include <atomic>
#include <span>
#include <vector>

#include "analysis/accuracy.hpp"
#include "analysis/fit/ball_fit.hpp"

namespace loftwire::analysis {

/// Fits a ball to shots, and judges the fit on shots that it has not seen.
///
/// Neighbouring rows are often one player's session, and so alike. The file is therefore cut into blocks of
/// neighbours, which are dealt to folds; each fold is predicted by a fit to the others.
class Calibration {
 public:
  static constexpr std::size_t folds = 5;
  static constexpr std::size_t jobs = folds + 1;  ///< One fit for each fold, and one to every shot.
  static constexpr std::size_t min_shots = 2 * folds;
  static constexpr std::size_t max_block_rows = 100;

  /// `shots` must outlive this, and number at least `min_shots`.
  Calibration(physics::BallProfile start, std::span<const ReferenceShot> shots);

  /// Each job is run once, in any order and on any thread.
  void run(std::size_t job);
  /// From 0 to 1. Any thread may ask.
  double progress() const;

  /// These need every job to have ended.
  const BallFit& fit() const { return fits_.back(); }
  Accuracy cross_validated() const;

 private:
  std::size_t fold_of(std::size_t row) const { return row / block_rows_ % folds; }

  physics::BallProfile start_;
  std::span<const ReferenceShot> shots_;
  std::size_t block_rows_;
  std::array<BallFit, jobs> fits_;
  std::atomic<int> steps_ = 0;
};

}  // namespace loftwire::analysis
