#include "server/server.hpp"

#include <atomic>

#include <spdlog/spdlog.h>

#include "protocol/stream/status_messages.hpp"
#include "server/answers/question_runner.hpp"
#include "server/core/core.hpp"
#include "server/core/demo.hpp"
#include "server/entrances.hpp"
#include "server/http/routes/routes.hpp"
#include "server/net/addresses.hpp"
#include "server/platform/signals.hpp"
#include "server/store/page_address_file.hpp"
#include "server/store/sqlite_storage.hpp"
#include "server/stream/broadcaster.hpp"

namespace loftwire::server {
namespace {

/// How long shutdown waits for peers that will not read.
constexpr std::chrono::seconds shutdown_limit{3};

}  // namespace

/// What outlives the parts when they are made again after a restore.
struct Server::Lasting {
  config::Settings settings;
  config::Sources sources;
  Ports ports;
  ShotIds ids{settings.data_dir};  ///< It holds the data folder.
  PageAddressFile page_address{settings.data_dir};
  std::optional<TrafficRecorder> recorder;
  std::string backup_to_restore;  ///< Not empty while the parts stop for that.
  std::optional<RestoreOutcome> last_restore;
  std::atomic<bool> stop_signalled = false;
};

class Server::Parts {
 public:
  explicit Parts(Lasting& lasting) : lasting_(lasting) {
    add_routes();
    store_writer_.write([](Store& store) { store.purge(); });
    entrances_.open();
    backups_.follow_settings();
    lasting_.page_address.write(local_url(settings_, ports_.http));
  }

  const std::string& token() const { return access_.token(); }

  /// Returns how many changes could not be saved.
  std::size_t run() {
    loop_.run();
    return store_writer_.close();
  }

 private:
  void add_routes() {
    add_info_routes(router_, settings_, ports_, core_.setups, store_writer_, had_shots_at_start_);
    add_settings_routes(router_, settings_, settings_editor_);
    add_backup_routes(router_, backups_, lasting_.last_restore,
                      [this](const std::string& name) { begin_restore(name); });
    add_operator_routes(router_,
                        {core_.bays, core_.pipeline, store_writer_, question_runner_, entrances_.monitors(),
                         entrances_.subscribers(), entrances_.browsers()},
                        reloader_);
    add_bay_routes(router_, core_.setups, core_.bays, core_.bay_commands);
    add_remote_link_route(router_, settings_, ports_, access_, core_.bays);
    add_round_routes(router_, core_.round_commands, store_jobs_);
    add_game_routes(router_, core_.setups, core_.activities, core_.game_commands, store_jobs_);
    const OnCourseSaved on_course_saved = [&rater = rater_, rates = settings_.rate_on_upload](const std::string& id) {
      if (rates) rater.request({id});
    };
    add_course_routes(router_, courses_, core_.round_commands, store_jobs_, on_course_saved);
    add_recorded_round_routes(router_, courses_, store_jobs_, on_course_saved);
    add_practice_routes(router_, core_, courses_, store_jobs_);
    add_rating_routes(router_, rater_, store_jobs_);
    add_event_routes(router_, core_.setups, store_jobs_,
                     [this] { fan_out_.announce_to_all(std::string(protocol::stream::events_changed_message)); });
    add_booking_routes(router_, core_.booking_commands);
    add_simulate_route(router_, settings_, core_.setups, core_.bays, loop_, pool_);
    add_shot_routes(router_, core_.player_commands, store_jobs_);
    add_edit_routes(router_, core_.player_commands, store_jobs_);
    add_history_routes(router_, core_.player_commands, store_jobs_);
    add_import_routes(router_, settings_, core_.player_commands, store_jobs_);
    add_player_routes(router_, settings_, core_, store_jobs_);
    add_answer_routes(router_, settings_, core_.setups, core_.bays, courses_, store_jobs_, question_runner_);
    add_doctor_routes(router_, settings_, ports_, core_.bays, doctor_, storage_);
    add_page_routes(router_, settings_);
  }

  std::shared_ptr<const golf::Course> demo_course() {
    if (!settings_.demo.on || settings_.demo.course.empty()) return nullptr;
    try {
      return courses_.find(store_, settings_.demo.course);
    } catch (const Error& error) {
      if (!lasting_.last_restore) throw Error(error.kind(), fmt::format("demo.course: {}", error.what()));
      spdlog::warn("the demo goes on at the range, since the restored store lacks its course: {}", error.what());
      return nullptr;
    }
  }

  /// A recording is made only once the store has opened, since it can never be made again.
  TrafficRecorder& lasting_recorder() {
    return lasting_.recorder ? *lasting_.recorder : lasting_.recorder.emplace(settings_.monitor.record);
  }

  void listen_anew(const config::Settings& changed, const std::set<std::string>& named_keys) {
    if (stopping_) throw Error(ErrorKind::busy, "the server is stopping");
    entrances_.listen_anew(changed, named_keys);
  }

  void follow_settings() {
    if (stopping_) return;
    core_.bays.follow_settings();
    backups_.follow_settings();
    fan_out_.announce_to_all(std::string(protocol::stream::settings_changed_message));
    entrances_.follow_settings();
  }

  void begin_restore(const std::string& backup) {
    if (stopping_ || !lasting_.backup_to_restore.empty()) throw Error(ErrorKind::busy, "the server is stopping");
    if (settings_editor_.busy()) throw Error(ErrorKind::busy, "a change of settings is being saved; try again");
    lasting_.backup_to_restore = backup;
    loop_.post([this] {
      if (!stopping_) shut_down();
    });
  }

  /// Runs on the signals' own thread.
  void on_signal(platform::Signal signal) {
    const bool first_stop = signal == platform::Signal::stop && !lasting_.stop_signalled.exchange(true);
    loop_.post([this, signal, first_stop] {
      if (signal == platform::Signal::reload) {
        if (!stopping_) reloader_.reload();
      } else if (!first_stop) {
        loop_.stop();
      } else if (!stopping_) {
        shut_down();
      }
    });
  }

  /// Sources close first, so that displays get the end of every shot that was acknowledged.
  void shut_down() {
    stopping_ = true;
    spdlog::info("stopping");
    const auto closed = [this] {
      if (--open_services_ == 0) loop_.stop();
    };
    entrances_.shut_down_monitors(closed);
    demo_.stop();
    fan_out_.hurry();
    give_up_.set(Clock::now() + shutdown_limit);
    core_.pipeline.stop([this, closed] { entrances_.shut_down_clients(closed); });
  }

  // Each part uses only those above it, so they are destroyed safely: connections first, and the store last.
  Lasting& lasting_;
  config::Settings& settings_ = lasting_.settings;
  Ports& ports_ = lasting_.ports;
  Store store_{settings_, OpenedBy::server};
  bool had_shots_at_start_ = store_.last_played_id() > 0;
  Access access_{settings_};
  EventLoop loop_;
  FanOut fan_out_{loop_};
  Broadcaster broadcaster_{fan_out_};
  StoreWriter store_writer_{loop_, store_, settings_.store, [this](const StoreWriter::Status& status) {
                              fan_out_.announce_to_all(protocol::stream::store_message(status));
                            }};
  CourseLibrary courses_;
  CourseRater rater_{
      settings_, courses_, [this](const std::string& course) {
        loop_.post([this, course] { fan_out_.announce_to_all(protocol::stream::course_rated_message(course)); });
      }};
  StoreJobs store_jobs_{loop_, store_writer_, settings_};
  BackupKeeper backups_{loop_, store_writer_, settings_};
  SqliteStorage storage_{settings_, store_, lasting_.ids, courses_, store_writer_, store_jobs_};
  WorkerPool pool_{settings_.workers};
  QuestionRunner question_runner_{loop_, pool_};
  Core core_{settings_, loop_, pool_, storage_, broadcaster_};
  Demo demo_{settings_, demo_course(), loop_, pool_, core_.bays, core_.activities, core_.pipeline};
  Doctor doctor_{core_.pipeline, storage_};
  protocol::monitor::RecentShots recent_shots_{seconds(settings_.monitor.duplicate_window_s)};
  Reloader reloader_{loop_, lasting_.sources, settings_, core_.bays};
  SettingsEditor settings_editor_{
      loop_, settings_, reloader_, {std::bind_front(&Parts::listen_anew, this), [this] { follow_settings(); }}};
  Relays relays_;
  MonitorServices monitor_services_{
      settings_, ports_,        loop_,   core_.bays,         core_.pipeline, core_.round_commands,
      storage_,  recent_shots_, doctor_, lasting_recorder(), relays_};
  StreamServices stream_services_{settings_, access_, loop_, fan_out_, core_, store_writer_};
  Router router_;
  Site site_{router_, stream_services_};
  Entrances entrances_{monitor_services_, site_, ports_};
  Timer give_up_{loop_, [this] { loop_.stop(); }};
  int open_services_ = 2;
  bool stopping_ = false;
  platform::SignalWatch signals_{[this](platform::Signal signal) { on_signal(signal); }};
};

Server::Server(config::Settings settings, config::Sources sources)
    : lasting_(new Lasting{std::move(settings), std::move(sources)}), parts_(std::make_unique<Parts>(*lasting_)) {}
Server::~Server() = default;
const Ports& Server::ports() const { return lasting_->ports; }
const std::string& Server::token() const { return parts_->token(); }

void Server::run() {
  config::Settings& settings = lasting_->settings;
  std::size_t lost = parts_->run();
  while (!lasting_->backup_to_restore.empty()) {
    parts_.reset();
    lasting_->last_restore =
        BackupFolder(settings.data_dir).restore(std::exchange(lasting_->backup_to_restore, {}), &lasting_->ids);
    if (lasting_->stop_signalled) break;
    // Open pages and monitors come back to the ports that they know, even those that the system chose.
    const Ports& ports = lasting_->ports;
    if (std::ranges::count(settings.monitor.ports, 0) > 0) settings.monitor.ports = ports.monitor;
    settings.monitor.ports_needed = config::PortsNeeded::none;
    for (const auto& [protocol, port] : ports.other_protocols) settings.monitor.other_ports[protocol] = port;
    settings.stream.port = ports.stream;
    settings.http.port = ports.http;
    parts_ = std::make_unique<Parts>(*lasting_);
    lost = parts_->run();
  }
  if (lost > 0)
    throw std::runtime_error(fmt::format("{} changes could not be saved, and are lost; the log says why", lost));
}

}  // namespace loftwire::server
