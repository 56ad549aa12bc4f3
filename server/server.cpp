#include "server/server.hpp"

#include <system_error>

#include <spdlog/spdlog.h>

#include "protocol/stream/status_messages.hpp"
#include "server/answers/question_runner.hpp"
#include "server/core/core.hpp"
#include "server/core/demo.hpp"
#include "server/core/metrics.hpp"
#include "server/http/http_peer.hpp"
#include "server/http/routes/routes.hpp"
#include "server/monitor/monitors.hpp"
#include "server/net/acceptor.hpp"
#include "server/store/sqlite_storage.hpp"
#include "server/stream/broadcaster.hpp"
#include "server/stream/line_peer.hpp"

namespace loftwire::server {
namespace {

/// How long shutdown waits for peers that will not read.
constexpr std::chrono::seconds shutdown_limit{3};

std::string with_advice(const std::system_error& error, std::string_view flag) {
  if (error.code() == std::errc::permission_denied) {
    return fmt::format("{}. Ports below 1024 need a privilege: sudo setcap cap_net_bind_service=+ep PATH/TO/loftwire",
                       error.what());
  }
  if (error.code() == std::errc::address_in_use) {
    return fmt::format("{}. Stop the program that has it, or choose another port with {}", error.what(), flag);
  }
  return fmt::format("{}. Check the setting \"bind\"", error.what());
}

/// Counts each connection that is given `refusal`.
template <typename Words>
auto counted(PortKind port, Words refusal) {
  return [port, refusal](std::string_view reason) {
    metrics.turned_away.add(port);
    return refusal(reason);
  };
}

}  // namespace

class Server::Parts {
 public:
  Parts(config::Settings settings, config::Sources sources)
      : settings_(std::move(settings)), reloader_(loop_, std::move(sources), settings_, core_.bays) {
    add_routes();
    loop_.on_signal([this](posix::Signal signal) {
      if (signal == posix::Signal::stop) shut_down();
      if (signal == posix::Signal::reload && !stopping_) reloader_.reload();
    });
    store_writer_.write([](Store& store) { store.purge(); });
    listen_for_monitors();
    ports_.stream = listen(subscribers_, settings_.stream.port, "--stream-port");
    ports_.http = listen(browsers_, settings_.http.port, "--http-port");
    start_dialling(monitor_services_, dialers_);
  }

  const Ports& ports() const { return ports_; }
  const std::string& token() const { return access_.token(); }
  void run() {
    loop_.run();
    const std::size_t lost = store_writer_.close();
    if (lost > 0)
      throw std::runtime_error(fmt::format("{} changes could not be saved, and are lost; the log says why", lost));
  }

 private:
  void add_routes() {
    add_info_routes(router_, settings_, ports_, core_.setups, store_writer_);
    add_operator_routes(
        router_, {core_.bays, core_.pipeline, store_writer_, question_runner_, monitors_, subscribers_, browsers_},
        reloader_);
    add_bay_routes(router_, core_.setups, core_.bays, core_.bay_commands);
    add_remote_link_route(router_, settings_, ports_, access_, core_.bays);
    add_round_routes(router_, core_.round_commands, store_jobs_);
    add_game_routes(router_, core_.setups, core_.activities, core_.game_commands, store_jobs_);
    add_course_routes(router_, courses_, core_.round_commands, store_jobs_);
    add_simulate_route(router_, settings_, core_.setups, core_.bays, loop_, pool_);
    add_shot_routes(router_, store_jobs_);
    add_history_routes(router_, settings_, store_jobs_);
    add_answer_routes(router_, settings_, core_.setups, core_.bays, courses_, store_jobs_, question_runner_);
    add_doctor_routes(router_, settings_, ports_, core_.bays, doctor_, storage_);
    add_page_routes(router_, settings_.http);
  }

  std::shared_ptr<const golf::Course> demo_course() {
    if (!settings_.demo.on || settings_.demo.course.empty()) return nullptr;
    try {
      return courses_.find(store_, settings_.demo.course);
    } catch (const Error& error) {
      throw Error(error.kind(), fmt::format("demo.course: {}", error.what()));
    }
  }

  Service stream_service() {
    return {"stream.max_connections", settings_.stream.max_connections,
            counted(PortKind::stream,
                    [](std::string_view reason) { return protocol::stream::error_message(reason) + '\n'; }),
            [this](Connection& connection) { return std::make_unique<LinePeer>(stream_services_, connection); }};
  }

  Service http_service() {
    const auto refusal = [](std::string_view reason) {
      const auto response = protocol::http::Response::error(503, reason);
      return protocol::http::head_of(response, {.date = std::chrono::system_clock::now()}) + response.body;
    };
    return {"http.max_connections", settings_.http.max_connections, counted(PortKind::http, refusal),
            [this](Connection& connection) { return std::make_unique<HttpPeer>(site_, connection); }};
  }

  int listen(Acceptor& acceptor, int port, std::string_view flag) const {
    try {
      return acceptor.listen(settings_.bind, port);
    } catch (const std::system_error& error) {
      throw std::runtime_error(with_advice(error, flag));
    }
  }

  void listen_for_monitors() {
    for (const int port : settings_.monitor.ports) {
      try {
        ports_.monitor.push_back(listen(monitors_, port, "--monitor-port"));
      } catch (const std::runtime_error& error) {
        const bool none_left = ports_.monitor.empty() && port == settings_.monitor.ports.back();
        if (settings_.monitor.ports_named || none_left) throw;
        ports_.problems.emplace_back(error.what());
      }
    }
  }

  /// Sources close first, so that displays get the end of every shot that was acknowledged.
  void shut_down() {
    if (std::exchange(stopping_, true)) return loop_.stop();
    spdlog::info("stopping");
    const auto closed = [this] {
      if (--open_services_ == 0) loop_.stop();
    };
    open_services_ += static_cast<int>(dialers_.size());
    for (Dialer& dialer : dialers_) dialer.shut_down(closed);
    monitors_.shut_down(closed);
    demo_.stop();
    fan_out_.hurry();
    give_up_.set(Clock::now() + shutdown_limit);
    core_.pipeline.stop([this, closed] {
      subscribers_.shut_down(closed);
      browsers_.shut_down(closed);
    });
  }

  // Each part uses only those above it, so they are destroyed safely: connections first, and the store last.
  config::Settings settings_;
  Ports ports_;
  ShotIds ids_{settings_.data_dir};
  Store store_{settings_, OpenedBy::server};
  Access access_{settings_};
  EventLoop loop_;
  FanOut fan_out_{loop_};
  Broadcaster broadcaster_{fan_out_};
  StoreWriter store_writer_{loop_, store_, settings_.store, [this](const StoreWriter::Status& status) {
                              fan_out_.announce_to_all(protocol::stream::store_message(status));
                            }};
  CourseLibrary courses_;
  StoreJobs store_jobs_{loop_, store_writer_, settings_};
  SqliteStorage storage_{settings_, store_, ids_, courses_, store_writer_, store_jobs_};
  WorkerPool pool_{settings_.workers};
  QuestionRunner question_runner_{loop_, pool_};
  Core core_{settings_, loop_, pool_, storage_, broadcaster_};
  Demo demo_{settings_, demo_course(), loop_, pool_, core_.bays, core_.activities, core_.pipeline};
  Doctor doctor_{core_.pipeline, storage_};
  protocol::monitor::RecentShots recent_shots_{seconds(settings_.monitor.duplicate_window_s)};
  TrafficRecorder recorder_{settings_.monitor.record};
  Reloader reloader_;
  MonitorServices monitor_services_{settings_, ports_,        loop_,   core_.bays, core_.pipeline,
                                    storage_,  recent_shots_, doctor_, recorder_};
  StreamServices stream_services_{settings_, access_, loop_, fan_out_, core_, store_writer_};
  Router router_;
  Site site_{router_, stream_services_};
  Acceptor monitors_{loop_, monitor_service(monitor_services_, make_open_connect)};
  std::list<Dialer> dialers_;
  Acceptor subscribers_{loop_, stream_service()};
  Acceptor browsers_{loop_, http_service()};
  Timer give_up_{loop_, [this] { loop_.stop(); }};
  int open_services_ = 3;
  bool stopping_ = false;
};

Server::Server(config::Settings settings, config::Sources sources)
    : parts_(std::make_unique<Parts>(std::move(settings), std::move(sources))) {}
Server::~Server() = default;
const Ports& Server::ports() const { return parts_->ports(); }
const std::string& Server::token() const { return parts_->token(); }
void Server::run() { parts_->run(); }

}  // namespace loftwire::server
