#pragma once

#include "server/answers/question_runner.hpp"
#include "server/core/core.hpp"
#include "server/core/reloader.hpp"
#include "server/core/settings_editor.hpp"
#include "server/http/router.hpp"
#include "server/http/routes/metrics_page.hpp"
#include "server/monitor/doctor/doctor.hpp"
#include "server/net/access.hpp"
#include "server/net/ports.hpp"
#include "server/store/backup_keeper.hpp"
#include "server/store/course_library.hpp"
#include "server/store/course_ratings.hpp"
#include "server/store/store_jobs.hpp"

namespace loftwire::server {

/// Hears, on any thread, of a course that has been added or edited.
using OnCourseSaved = std::function<void(const std::string& id)>;

/// The HTTP API, by topic. config/data/api/openapi.json describes each route. All that they are given must outlive the
/// router.
void add_info_routes(Router& router, const config::Settings& settings, const Ports& ports, const BaySetups& setups,
                     const StoreWriter& store_writer, bool had_shots_at_start);
void add_settings_routes(Router& router, const config::Settings& settings, SettingsEditor& editor);
/// `begin_restore` has the server stop, restore the backup of that name and start again. It may throw an Error.
void add_backup_routes(Router& router, BackupKeeper& keeper, const std::optional<RestoreOutcome>& last_restore,
                       const std::function<void(const std::string&)>& begin_restore);
void add_operator_routes(Router& router, MetricsSources sources, Reloader& reloader);
void add_bay_routes(Router& router, const BaySetups& setups, const BayRegistry& bays, BayCommands& commands);
void add_remote_link_route(Router& router, const config::Settings& settings, const Ports& ports, const Access& access,
                           const BayRegistry& bays);
void add_round_routes(Router& router, RoundCommands& commands, StoreJobs& jobs);
void add_recorded_round_routes(Router& router, CourseLibrary& courses, StoreJobs& jobs, const OnCourseSaved& on_saved);
void add_practice_routes(Router& router, Core& core, CourseLibrary& courses, StoreJobs& jobs);
void add_rating_routes(Router& router, CourseRater& rater, StoreJobs& jobs);
void add_event_routes(Router& router, const BaySetups& setups, StoreJobs& jobs,
                      const std::function<void()>& announce_change);
void add_booking_routes(Router& router, BookingCommands& commands);
void add_game_routes(Router& router, const BaySetups& setups, const ActivityRegistry& activities,
                     GameCommands& commands, StoreJobs& jobs);
void add_course_routes(Router& router, CourseLibrary& courses, RoundCommands& commands, StoreJobs& jobs,
                       const OnCourseSaved& on_saved);
void add_simulate_route(Router& router, const config::Settings& settings, const BaySetups& setups,
                        const BayRegistry& bays, Scheduler& scheduler, Workers& workers);
void add_shot_routes(Router& router, PlayerCommands& players, StoreJobs& jobs);
void add_edit_routes(Router& router, PlayerCommands& players, StoreJobs& jobs);
void add_history_routes(Router& router, PlayerCommands& players, StoreJobs& jobs);
void add_import_routes(Router& router, const config::Settings& settings, PlayerCommands& players, StoreJobs& jobs);
void add_player_routes(Router& router, const config::Settings& settings, Core& core, StoreJobs& jobs);
void add_answer_routes(Router& router, const config::Settings& settings, const BaySetups& setups,
                       const BayRegistry& bays, CourseLibrary& courses, StoreJobs& jobs, QuestionRunner& runner);
void add_doctor_routes(Router& router, const config::Settings& settings, const Ports& ports, const BayRegistry& bays,
                       Doctor& doctor, Storage& storage);
void add_page_routes(Router& router, const config::Settings& settings);

}  // namespace loftwire::server
