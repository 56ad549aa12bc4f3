#pragma once

#include <optional>
#include <string>
#include <vector>

#include "golf/course/course.hpp"

namespace loftwire::golf {

inline constexpr int standard_slope = 113;

/// What a hole adds to the rating and to the bogey rating, from one tee.
struct TeeScores {
  double scratch = 0;
  double bogey = 0;
};

/// How hard a course is. It has the same holes, and the same tees, in the same order as the course's plan.
struct CourseRating {
  struct RatedTee {
    std::string name;
    double length_m = 0;
    TeeScores scores;
  };
  struct RatedHole {
    int number = 0;
    int par = 0;
    std::optional<int> stroke_index;  ///< The course's own.
    std::vector<RatedTee> tees;
  };

  std::vector<RatedHole> holes;
  bool simulated = false;  ///< If not, it is an estimate from length alone.

  /// Null if there is none of that number.
  const RatedHole* hole(int number) const;
};

/// The rating of some holes, played from one tee.
struct TeeRating {
  std::string name;
  int holes = 0;
  int par = 0;
  double length_m = 0;
  double rating = 0;
  double bogey_rating = 0;
  int slope = standard_slope;
};

CourseRating rating_from_length(const CoursePlan& plan);

/// With no numbers, it is of every hole. Where a hole has no such tee, its longest counts. Throws RuleError.
TeeRating rating_of(const CourseRating& course, const std::string& tee, const std::vector<int>& numbers = {});
/// Of each tee that any hole has, the longest first.
std::vector<TeeRating> tee_ratings(const CourseRating& course);

/// Of each hole. Those with none of their own take the unused numbers, in order of how far over par they play.
std::vector<int> stroke_indexes(const CourseRating& course);
/// The rank of each of these holes among them, from 1 for the one that gets a stroke first. Throws RuleError.
std::vector<int> stroke_ranks(const CourseRating& course, const std::vector<int>& numbers);

}  // namespace loftwire::golf
