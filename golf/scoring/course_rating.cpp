#include "golf/scoring/course_rating.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "golf/rule_error.hpp"
#include "physics/units.hpp"

namespace loftwire::golf {
namespace {

const CourseRating::RatedHole& rated_hole(const CourseRating& course, int number) {
  const CourseRating::RatedHole* hole = course.hole(number);
  if (hole == nullptr) throw RuleError("this course has no hole " + std::to_string(number));
  return *hole;
}

/// The places from 0 to `count`, by rising key. Ties keep their order.
template <typename Key>
std::vector<std::size_t> places_by(std::size_t count, Key key) {
  std::vector<std::size_t> places(count);
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, {}, key);
  return places;
}

}  // namespace

const CourseRating::RatedHole* CourseRating::hole(int number) const {
  const auto found = std::ranges::find(holes, number, &RatedHole::number);
  return found == holes.end() ? nullptr : &*found;
}

// Over 18 holes, the customary ratings for length alone are   yards / 220 + 40.9   and   yards / 160 + 50.7
CourseRating rating_from_length(const CoursePlan& plan) {
  CourseRating course;
  for (const Hole& hole : plan.holes) {
    course.holes.push_back({hole.number, hole.par, hole.stroke_index});
    for (const Tee& tee : hole.tees) {
      const double length_m = length_of(hole, tee);
      const double yards = length_m / physics::units::yard;
      course.holes.back().tees.push_back({tee.name, length_m, {yards / 220 + 40.9 / 18, yards / 160 + 50.7 / 18}});
    }
  }
  return course;
}

// slope = 5.381 (bogey rating − rating), for 18 holes
TeeRating rating_of(const CourseRating& course, const std::string& tee, const std::vector<int>& numbers) {
  TeeRating sum{.name = tee};
  const auto add = [&](const CourseRating::RatedHole& hole) {
    const auto named = std::ranges::find(hole.tees, tee, &CourseRating::RatedTee::name);
    const CourseRating::RatedTee& played = named == hole.tees.end() ? hole.tees.front() : *named;
    ++sum.holes;
    sum.par += hole.par;
    sum.length_m += played.length_m;
    sum.rating += played.scores.scratch;
    sum.bogey_rating += played.scores.bogey;
  };
  for (const int number : numbers) add(rated_hole(course, number));
  if (numbers.empty()) std::ranges::for_each(course.holes, add);
  sum.slope =
      static_cast<int>(std::lround(std::clamp(5.381 * (sum.bogey_rating - sum.rating) * 18 / sum.holes, 55.0, 155.0)));
  sum.rating = std::round(10 * sum.rating) / 10;
  sum.bogey_rating = std::round(10 * sum.bogey_rating) / 10;
  return sum;
}

std::vector<TeeRating> tee_ratings(const CourseRating& course) {
  std::vector<TeeRating> tees;
  std::set<std::string> names;
  for (const CourseRating::RatedHole& hole : course.holes) {
    for (const CourseRating::RatedTee& tee : hole.tees) {
      if (names.insert(tee.name).second) tees.push_back(rating_of(course, tee.name));
    }
  }
  std::ranges::stable_sort(tees, std::greater(), &TeeRating::length_m);
  return tees;
}

std::vector<int> stroke_indexes(const CourseRating& course) {
  std::set<int> taken;
  for (const CourseRating::RatedHole& hole : course.holes) taken.insert(hole.stroke_index.value_or(0));
  const auto under_par = [&](std::size_t place) {
    const TeeScores& scores = course.holes[place].tees.front().scores;
    return 2 * course.holes[place].par - scores.scratch - scores.bogey;
  };
  std::vector<int> indexes(course.holes.size());
  int next = 1;
  for (const std::size_t place : places_by(course.holes.size(), under_par)) {
    while (taken.contains(next)) ++next;
    indexes[place] = course.holes[place].stroke_index.value_or(next);
    taken.insert(indexes[place]);
  }
  return indexes;
}

std::vector<int> stroke_ranks(const CourseRating& course, const std::vector<int>& numbers) {
  const std::vector<int> indexes = stroke_indexes(course);
  const auto index_at = [&](std::size_t place) {
    return indexes[&rated_hole(course, numbers[place]) - course.holes.data()];
  };
  std::vector<int> ranks(numbers.size());
  int rank = 0;
  for (const std::size_t place : places_by(numbers.size(), index_at)) ranks[place] = ++rank;
  return ranks;
}

}  // namespace loftwire::golf
