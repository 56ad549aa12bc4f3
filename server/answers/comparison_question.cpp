#include <fmt/core.h>

#include "base/names.hpp"
#include "base/text.hpp"
#include "protocol/json/comparison.hpp"
#include "server/answers/question_request.hpp"

namespace loftwire::server {
namespace {

/// One side's filter is the question's with its own keys laid over it.
ChosenShots chosen_for(const QuestionRequest& request, const std::string& side) {
  if (!request.body.contains(side) || !request.body[side].is_object())
    throw InputError(side + R"( takes a filter of shots, such as {"club":"DR"})");
  Json keys = request.body.value("filter", Json::object());
  if (!request.bay.setup.player.empty()) keys["player"] = request.bay.setup.player;
  keys.update(request.body[side]);
  Filter filter = within(side, [&] { return read_filter_object(keys); });
  request.reach.require_player(filter.player.value_or(""));
  filter.reach = request.reach;
  filter.sport = filter.sport.value_or(golf::Sport::golf);
  return {filter, rule_for(filter, request.shots.rule)};
}

struct CountedShots {
  StatShots stored;
  analysis::Counting counting;

  CountedShots(Store& store, const ChosenShots& chosen)
      : stored(store.stat_shots(chosen.filter)), counting(analysis::keep_counted(stored.shots, chosen.rule)) {}

  protocol::ComparedSet flown() const {
    return {analysis::fly_and_choose(stored.shots, {}), stored.truncated, counting};
  }
};

/// All that is read from the store for a comparison.
struct ComparisonBasis {
  CountedShots a;
  CountedShots b;
  std::size_t shared = 0;
  std::optional<protocol::PlayedCourse> course;
  analysis::Repertoire other_clubs;
};

void separate_sets(ComparisonBasis& basis) {
  if (basis.a.stored.shots.empty()) throw Error(ErrorKind::conflict, "set A has no shots that count");
  if (basis.b.stored.shots.empty()) throw Error(ErrorKind::conflict, "set B has no shots that count");
  basis.shared = analysis::remove_shared_shots(basis.a.stored.shots, basis.b.stored.shots);
  if (basis.a.stored.shots.empty() || basis.b.stored.shots.empty())
    throw Error(ErrorKind::conflict, "both sets are the same shots");
}

/// The rest of the bag is that of the player of A's newest shot.
void add_course(ComparisonBasis& basis, Store& store, const std::shared_ptr<const golf::Course>& course,
                const std::string& tee, golf::BaySetup setup, const HistoryReach& reach) {
  if (golf::sport_of(*basis.a.stored.shots.front().ball) != golf::Sport::golf ||
      golf::sport_of(*basis.b.stored.shots.front().ball) != golf::Sport::golf)
    throw InputError("only golf shots can be played round a course");
  const auto has_tee = [&](const golf::Hole& hole) { return std::ranges::count(hole.tees, tee, &golf::Tee::name) > 0; };
  if (!tee.empty() && std::ranges::none_of(course->plan().holes, has_tee))
    throw InputError(fmt::format("tee: the course has no tee \"{}\"", printable(tee)));
  setup.player = basis.a.stored.shots.front().player;
  setup.conditions = {};
  const std::optional<golf::PlayerSummary> known = store.players().find(setup.player);
  const golf::Golfer golfer{.tee = tee.empty() && known ? known->player.tee : tee};
  basis.course = {course, tee.empty() ? golf::tee_of(course->plan().holes.front(), golfer).name : tee};
  basis.other_clubs = basis_of(store, setup, {{.reach = reach}}).repertoire;
  std::erase_if(basis.other_clubs, [](const analysis::ClubHabit& habit) { return !habit.carried; });
}

std::string compare_and_play(const ComparisonBasis& basis, const analysis::BatchSimulator& simulator) {
  const protocol::ComparedSet a = basis.a.flown();
  const protocol::ComparedSet b = basis.b.flown();
  std::optional<protocol::PlayedCourse> played = basis.course;
  if (played)
    played->trial = play_both(basis.a.stored.shots, basis.b.stored.shots, basis.other_clubs, played->course,
                              played->tee, simulator);
  return comparison_document(a, b, basis.shared, analysis::compare(a.shots, b.shots), played);
}

}  // namespace

Question ask_to_compare(QuestionRequest& request) {
  std::string course;
  std::string tee;
  JsonBinder binder;
  binder.ignore("a").ignore("b").text("course", course, golf::max_name_bytes).text("tee", tee, golf::max_name_bytes);
  const golf::BaySetup setup = request.read(std::move(binder));
  if (course.empty() && !tee.empty()) throw InputError("tee needs a course");
  return [=, a = chosen_for(request, "a"), b = chosen_for(request, "b")](Store& store, CourseLibrary& courses) {
    const auto basis = std::make_shared<ComparisonBasis>(ComparisonBasis{{store, a}, {store, b}});
    separate_sets(*basis);
    if (!course.empty()) add_course(*basis, store, courses.find(store, course), tee, setup, a.filter.reach);
    return [basis](const analysis::BatchSimulator& simulator) { return compare_and_play(*basis, simulator); };
  };
}

}  // namespace loftwire::server
