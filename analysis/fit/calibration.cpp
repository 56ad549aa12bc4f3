#include "analysis/fit/calibration.hpp"

#include <algorithm>
#include <cassert>

namespace loftwire::analysis {

Calibration::Calibration(physics::BallProfile start, std::span<const ReferenceShot> shots)
    : start_(std::move(start)),
      shots_(shots),
      block_rows_(std::clamp<std::size_t>(shots.size() / (4 * folds), 1, max_block_rows)) {
  assert(shots.size() >= min_shots);
}

void Calibration::run(std::size_t job) {
  std::vector<ReferenceShot> seen;
  for (std::size_t row = 0; row < shots_.size(); ++row) {
    if (fold_of(row) != job) seen.push_back(shots_[row]);
  }
  int steps_left = max_ball_fit_steps();
  fits_.at(job) = fit_ball(start_, seen, [&] {
    --steps_left;
    ++steps_;
  });
  steps_ += steps_left;
}

double Calibration::progress() const { return steps_ / (static_cast<double>(jobs) * max_ball_fit_steps()); }

Accuracy Calibration::cross_validated() const {
  std::vector<std::shared_ptr<const physics::BallProfile>> balls;
  for (const BallFit& fit : fits_) balls.push_back(std::make_shared<physics::BallProfile>(fit.ball));
  std::vector<ReferenceShot> unseen(shots_.begin(), shots_.end());
  for (std::size_t row = 0; row < unseen.size(); ++row) unseen[row].conditions.ball = balls[fold_of(row)];
  return accuracy_of(unseen);
}

}  // namespace loftwire::analysis
