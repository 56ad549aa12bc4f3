#include <nlohmann/json.hpp>

#include "base/number.hpp"
#include "base/text.hpp"
#include "protocol/json/rating.hpp"
#include "protocol/json/round_fields.hpp"
#include "server/http/routes/parameters.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"
#include "server/store/handicaps.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

golf::CourseRating rating_asked_for(Store& store, CourseRater& rater, const std::string& course) {
  golf::CourseRating rating = best_known_rating(store, {course});
  if (!rating.simulated) rater.request({course});
  return rating;
}

StoreJob show_handicap(CourseRater& rater, const Call& call) {
  call.reach.require_player(call.id);
  const std::string listed = call.request.parameter("holes").value_or("");
  std::vector<int> holes;
  for (const std::string_view number : split(listed, ',')) {
    holes.push_back(static_cast<int>(whole_number("holes", std::string(number), 0, protocol::max_round_count)));
  }
  if (holes.size() > golf::max_round_holes) throw InputError("holes takes up to 144 numbers");
  return [&rater, holes, name = call.id, course = call.request.parameter("course"),
          tee = call.request.parameter("tee")](Store& store) {
    const golf::Player player = store.players().at(name).player;
    PlayerHandicap found = handicap_of(store, player.name);
    std::optional<golf::TeeRating> to_play;
    if (course) {
      const golf::CourseRating rating = best_known_rating(store, {*course});
      to_play = rating_of(rating, tee.value_or(player.tee), holes);
      if (found.handicap.index && !rating.simulated) found.unrated.insert({*course});
    }
    for (const CourseVersion& version : found.unrated) rater.request(version);
    return http::Response::json(handicap_document(player.name, found, to_play));
  };
}

}  // namespace

void add_rating_routes(Router& router, CourseRater& rater, StoreJobs& jobs) {
  router.add("GET /api/v1/courses/{id}/rating", Needs::watch, from_store(jobs, [&rater](const Call& call) {
               return [&rater, id = call.id](Store& store) {
                 return http::Response::json(protocol::rating_document(rating_asked_for(store, rater, id)));
               };
             }));
  router.add("GET /api/v1/players/{id}/handicap", Needs::watch,
             from_store(jobs, std::bind_front(show_handicap, std::ref(rater))));
}

}  // namespace loftwire::server
