#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

/// Whether two samples differ by more than noise.
namespace loftwire::analysis {

/// `possible` would be clear if it were the only thing compared.
enum class Verdict { clear, possible, noise, too_few };
inline constexpr std::array<std::string_view, 4> verdict_names{"clear", "possible", "noise", "too_few"};

/// One source of doubt about an estimate.
struct VarianceTerm {
  double variance = 0;
  double freedom = 1;  ///< Its degrees of freedom.
};

/// The variance of the mean of some values, of which there are at least two.
VarianceTerm variance_of_mean(const std::vector<double>& values);

struct Interval {
  double low = 0;
  double high = 0;
  double chance = 1;  ///< That noise alone would make a difference at least this large.
};

/// Welch's 95% interval.
Interval interval_of(double difference, std::span<const VarianceTerm> terms);

struct SampleSummary {
  std::size_t count = 0;
  double mean = 0;
  double sd = 0;
};

/// B less A, in one measure.
struct Difference {
  std::string_view measure;
  bool estimated = false;
  SampleSummary a;
  SampleSummary b;
  std::optional<Interval> interval;  ///< From three shots a side.
  Verdict verdict = Verdict::too_few;
  std::optional<int> more_shots;  ///< On each side, to find a difference of this size four times in five.

  double size() const { return b.mean - a.mean; }
};

inline constexpr int max_more_shots = 1000;

/// Neither list may be empty. Call `judge` next.
Difference difference_of(std::string_view measure, const std::vector<double>& a, const std::vector<double>& b);
/// `risk` is how often noise may be called clear.
void judge(Difference& difference, double risk);

}  // namespace loftwire::analysis
