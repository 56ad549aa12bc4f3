#include "protocol/json/rating.hpp"

#include "base/json_writer.hpp"
#include "protocol/json/round_fields.hpp"

namespace loftwire::protocol {
namespace {

JsonBinder rated_tee_binder(golf::CourseRating::RatedTee& tee) {
  JsonBinder binder;
  binder.text("name", tee.name, max_report_bytes).number("length_m", tee.length_m, 0, 1e9);
  binder.number("scratch", tee.scores.scratch, -max_round_count, max_round_count)
      .number("bogey", tee.scores.bogey, -max_round_count, max_round_count);
  return binder;
}

JsonBinder rated_hole_binder(golf::CourseRating::RatedHole& hole) {
  JsonBinder binder;
  binder.integer("number", hole.number, 0, max_round_count).integer("par", hole.par, 0, max_round_count);
  binder.integer("stroke_index", hole.stroke_index, 0, max_round_count);
  binder.list("tees", hole.tees, max_round_count, rated_tee_binder).required();
  return binder;
}

JsonBinder rating_binder(golf::CourseRating& rating) {
  return JsonBinder().list("holes", rating.holes, max_round_count, rated_hole_binder).required();
}

}  // namespace

std::string rating_document(const golf::CourseRating& rating) {
  JsonWriter out;
  out.begin_object().key("rated").boolean(rating.simulated).key("tees").begin_array();
  for (const golf::TeeRating& tee : tee_ratings(rating)) {
    out.begin_object()
        .key("name")
        .string(tee.name)
        .key("length_m")
        .number(tee.length_m, 1)
        .key("rating")
        .number(tee.rating);
    out.key("bogey_rating").number(tee.bogey_rating).key("slope").integer(tee.slope).end_object();
  }
  out.end_array().key("holes").begin_array();
  const std::vector<int> indexes = stroke_indexes(rating);
  for (std::size_t place = 0; place < indexes.size(); ++place) {
    out.begin_object().key("number").integer(rating.holes[place].number).key("par").integer(rating.holes[place].par);
    out.key("stroke_index").integer(indexes[place]).end_object();
  }
  return out.end_array().end_object().take();
}

Json saved_rating(golf::CourseRating rating) { return rating_binder(rating).values(); }

golf::CourseRating restored_rating(const Json& saved) {
  golf::CourseRating rating{.simulated = true};
  rating_binder(rating).read(saved);
  return rating;
}

}  // namespace loftwire::protocol
