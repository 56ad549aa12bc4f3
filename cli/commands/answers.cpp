// The commands that ask what the API's /answers routes do. They read the store, and need no server.

#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "cli/input/filter_flags.hpp"
#include "cli/input/launch_flags.hpp"
#include "cli/output/answer_tables.hpp"
#include "cli/output/result_printer.hpp"
#include "config/balls.hpp"
#include "server/answers/question_runner.hpp"

namespace loftwire::cli {
namespace {

using physics::units::mph;
using physics::units::yard;
using server::Topic;

int answer_here(Topic topic, const Json& body, const Context& context) {
  const config::Settings& settings = context.settings;
  const server::Question question = from_flags([&] {
    return server::read_question(topic, body, {.setup = {.bag = settings.bag, .conditions = settings.conditions}},
                                 config::balls_beside(settings.conditions.ball));
  });
  server::Store store(settings);
  server::CourseLibrary courses;
  server::WorkerPool pool(settings.workers);
  const std::string document = question(store, courses)(server::simulator_on(pool));

  if (const std::string note = parse_json(document).value("note", ""); !note.empty()) std::cerr << note << '\n';
  print_document(document, context.format, [topic](const Json& json) { return table_of(topic, json); });
  return 0;
}

/// A command whose flags fill in the body of a question.
class QuestionCommand {
 public:
  QuestionCommand(CLI::App& app, Topic topic, const std::string& help, const std::string& examples)
      : topic_(topic),
        command_(app.add_subcommand(std::string(server::topic_names.at(static_cast<std::size_t>(topic))), help)) {
    command_->footer("Examples:\n" + examples);
  }

  template <typename Value>
  CLI::Option* flag(const std::string& name, std::string key, const std::string& help) {
    return command_->add_option_function<Value>(
        name, [body = body_, key = std::move(key)](const Value& value) { (*body)[key] = value; }, help);
  }

  /// A number in the golfer's unit.
  CLI::Option* measure(const std::string& name, std::string key, double unit, const std::string& help) {
    return command_->add_option_function<double>(
        name, [body = body_, key = std::move(key), unit](double value) { (*body)[key] = value * unit; }, help);
  }

  void add_player() {
    flag<std::string>("--player", "player",
                      topic_ == Topic::compare ? "Whose stored shots to use; by default everyone's"
                                               : "Whose stored shots to use; by default those with no name");
    flag<std::vector<std::string>>("--include", "include", include_help)->delimiter(',');
    command_->add_flag_callback(
        "--leave-out-mishits", [body = body_] { (*body)["mishits"] = "leave_out"; }, "Leave likely mishits out");
    filter_flag("--tag", "tag", "Only the shots with this tag");
    filter_flag("--since", "from", "Only the shots from this UTC date or time on");
  }
  /// Returns the option that names the course.
  CLI::Option* add_place() {
    CLI::Option* course = flag<std::string>("--course", "course", "The id of a shipped or uploaded course");
    flag<int>("--hole", "hole", "Its number; 1 by default");
    flag<std::vector<double>>("--from", "from", "Where the ball lies, in the course's metres; by default the tee")
        ->type_name("X,Z")
        ->delimiter(',');
    return course;
  }

  void slope_flag(const std::string& name, std::string key, const std::string& help) {
    const auto set = [body = body_, key = std::move(key)](double percent) { (*body)["practice_green"][key] = percent; };
    command_->add_option_function<double>(name, set, help)->type_name("PERCENT");
  }

  /// One side of a comparison.
  void side_flag(const std::string& side, const std::string& help) {
    const auto set = [body = body_, side](const std::vector<std::string>& pairs) {
      for (const std::string& pair : pairs) {
        const std::size_t equals = pair.find('=');
        if (equals == std::string::npos) throw CLI::ValidationError("--" + side, "takes KEY=VALUE, such as club=DR");
        (*body)[side][pair.substr(0, equals)] = pair.substr(equals + 1);
      }
    };
    command_->add_option_function<std::vector<std::string>>("--" + side, set, help)->type_name("KEY=VALUE")->required();
  }

  void add_launch() { launch_->add_to(*command_); }

  Command done() const {
    return {command_, [*this](const Context& context) { return answer_here(topic_, full_body(context), context); }};
  }

 private:
  void filter_flag(const std::string& name, std::string key, const std::string& help) {
    command_->add_option_function<std::string>(
        name, [body = body_, key = std::move(key)](const std::string& text) { (*body)["filter"][key] = text; }, help);
  }

  /// For the best launch, a club alone stands for the player's own shots with it.
  Json full_body(const Context& context) const {
    Json body = *body_;
    if (!launch_->given()) return body;
    if (topic_ == Topic::best_launch && launch_->club_alone()) {
      body["club"] = *launch_->club_alone();
      return body;
    }
    const physics::Launch launch = launch_->strike(*context.settings.conditions.ball).launch;
    body["launch"] = {{"speed_mps", launch.speed_mps},
                      {"vla_deg", launch.vla_deg},
                      {"hla_deg", launch.hla_deg},
                      {"spin_rpm", launch.spin_rpm},
                      {"axis_deg", launch.axis_deg}};
    return body;
  }

  Topic topic_;
  CLI::App* command_;
  std::shared_ptr<Json> body_ = std::make_shared<Json>(Json::object());
  std::shared_ptr<LaunchFlags> launch_ = std::make_shared<LaunchFlags>();
};

}  // namespace

Command add_yardage_card(CLI::App& app) {
  QuestionCommand asker(app, Topic::yardage_card,
                        "Fly your stored shots again in other air and wind, for a card to print",
                        "  loftwire yardage-card --player Sam --set air.altitude_m=1600 --set air.temperature_c=12\n"
                        "  loftwire yardage-card --set ground.firmness=firm --wind-step 5");
  asker.add_player();
  asker.measure("--wind-step", "wind_step_mps", mph, "The card shows once and twice this wind; 10 by default")
      ->type_name("MPH");
  return asker.done();
}

Command add_why(CLI::App& app) {
  QuestionCommand asker(app, Topic::why, "Split a shot's miss into start line, curve and wind",
                        "  loftwire why                  the newest stored shot\n"
                        "  loftwire why --shot 41\n"
                        "  loftwire why --club 7i --hla 2 --axis 8 --set wind.speed_mps=5 --set wind.from_deg=270");
  asker.flag<std::int64_t>("--shot", "shot_id", "A stored shot's id");
  asker.add_launch();
  return asker.done();
}

Command add_plays_like(CLI::App& app) {
  QuestionCommand asker(
      app, Topic::plays_like, "Give the distance that a target plays, the club and the aim",
      "  loftwire plays-like --distance 150 --rise 30 --player Sam --set wind.speed_mps=5 --set wind.from_deg=45");
  asker.add_player();
  asker.measure("--distance", "distance_m", yard, "To the target")->type_name("YARDS")->required();
  asker.measure("--rise", "rise_m", physics::units::foot, "How far it lies above the ball")->type_name("FEET");
  return asker.done();
}

Command add_caddie(CLI::App& app) {
  QuestionCommand asker(app, Topic::caddie, "Fly your shots on a hole with each club and aim, and give the odds",
                        "  loftwire caddie --course heron-marsh --hole 4 --player Sam");
  asker.add_player();
  asker.add_place()->required();
  return asker.done();
}

Command add_read_putt(CLI::App& app) {
  QuestionCommand asker(app, Topic::read_putt, "Find the line and the pace that hole a putt",
                        "  loftwire read-putt --distance 12 --break 2 --rise -1 --set ground.stimp_ft=11\n"
                        "  loftwire read-putt --course heron-marsh --hole 4 --from 497,321");
  asker.add_place()->description("The id of a shipped or uploaded course; by default the practice green");
  asker.measure("--distance", "distance_m", physics::units::foot, "To the practice green's cup; 10 by default")
      ->type_name("FEET");
  asker.slope_flag("--rise", "rise_pct", "How much that green rises toward the cup");
  asker.slope_flag("--break", "break_pct", "How much it falls to the right");
  return asker.done();
}

Command add_putting_pace(CLI::App& app) {
  QuestionCommand asker(app, Topic::putting_pace,
                        "Match a monitor's newest putts to the distance that they were meant to go",
                        "  loftwire putting-pace --distance 10");
  asker.measure("--distance", "distance_m", physics::units::foot, "That each was meant to run")
      ->type_name("FEET")
      ->required();
  asker.flag<int>("--putts", "putts", "How many; 3 by default");
  return asker.done();
}

Command add_compare(CLI::App& app) {
  QuestionCommand asker(app, Topic::compare, "Compare two sets of shots, and say what is more than noise",
                        "  loftwire compare --player Sam --a club_label=Old --b club_label=New\n"
                        "  loftwire compare --player Sam --a club=DR --b club=W3 --course kestrel-ridge\n"
                        "  loftwire compare --a club=7i to=2026-06-01 --b club=7i from=2026-06-01");
  asker.add_player();
  asker.side_flag("a",
                  "The first set, by any filters that `loftwire stats` has, such as club, club_label, tag or from");
  asker.side_flag("b", "The second set");
  asker.flag<std::string>("--course", "course", "Also play both sets round the course with this id");
  asker.flag<std::string>("--tee", "tee", "From these tees");
  return asker.done();
}

Command add_best_launch(CLI::App& app) {
  QuestionCommand asker(app, Topic::best_launch, "Find the launch angle and spin that go farthest at your ball speed",
                        "  loftwire best-launch --player Sam --club DR\n"
                        "  loftwire best-launch --speed 150 --vla 9 --spin 3400 --format json      has the whole map");
  asker.add_player();
  asker.flag<std::string>("--club-label", "club_label", "Which of the player's clubs of that kind");
  asker.add_launch();
  return asker.done();
}

}  // namespace loftwire::cli
