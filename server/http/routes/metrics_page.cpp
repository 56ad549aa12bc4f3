#include "server/http/routes/metrics_page.hpp"

#include <span>

#include <fmt/format.h>

#include "config/version.hpp"
#include "server/answers/question_runner.hpp"
#include "server/core/metrics.hpp"
#include "server/net/acceptor.hpp"
#include "server/platform/process.hpp"

namespace loftwire::server {
namespace {

class Exposition {
 public:
  /// Starts a metric. Its type follows from its name, as is the custom.
  Exposition& family(std::string_view name, std::string_view help, std::string_view type = {}) {
    name_ = name;
    if (type.empty()) type = name.ends_with("_total") ? "counter" : "gauge";
    text_ += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
    return *this;
  }

  template <typename Number>
  void value(Number number) {
    text_ += fmt::format("{} {}\n", name_, number);
  }

  template <typename Number>
  Exposition& value(std::string_view label, std::string_view is, Number number) {
    text_ += fmt::format("{}{{{}=\"{}\"}} {}\n", name_, label, is, number);
    return *this;
  }

  template <typename Label>
  void values(std::string_view label, std::span<const std::string_view> names, const CountsBy<Label>& counts) {
    for (std::size_t i = 0; i < names.size(); ++i) value(label, names[i], counts.all.at(i));
  }

  void histogram(std::string_view name, std::string_view help, const Histogram& times) {
    family(name, help, "histogram");
    std::int64_t count = 0;
    for (std::size_t i = 0; i < times.counts.size(); ++i) {
      count += times.counts[i];
      const bool last = i == Histogram::bounds_us.size();
      const std::string bound = last ? "+Inf" : fmt::to_string(static_cast<double>(Histogram::bounds_us[i]) / 1e6);
      text_ += fmt::format("{}_bucket{{le=\"{}\"}} {}\n", name, bound, count);
    }
    text_ += fmt::format("{0}_sum {1}\n{0}_count {2}\n", name, times.sum_s, count);
  }

  std::string take() { return std::move(text_); }

 private:
  std::string_view name_;
  std::string text_;
};

void expose_shots(Exposition& out, const MetricsSources& sources) {
  out.family("loftwire_shots_total", "Shots played.").values("source", shot_source_names, metrics.shots);
  out.family("loftwire_refusals_total", "Shots not played.").values("reason", refusal_names, metrics.refusals);
  const StoreWriter::Status store = sources.store_writer.status();
  out.family("loftwire_queue_depth", "Shots that wait for a worker, writes for the store, and questions for an answer.")
      .value("queue", "workers", sources.pipeline.queued_shots())
      .value("queue", "store", store.backlog)
      .value("queue", "questions", sources.question_runner.waiting());
  out.family("loftwire_questions_dropped_total", "Questions whose client left first.").value(metrics.questions_dropped);
  out.family("loftwire_store_ok", "1 while shots are being saved.").value(store.problem.empty() ? 1 : 0);
  out.family("loftwire_store_lost_total", "Writes let go because the store's backlog was full.").value(store.lost);
  out.histogram("loftwire_shot_display_seconds", "From accepting a shot to handing it to its displays.",
                metrics.to_displays);
  out.histogram("loftwire_shot_commit_seconds", "From accepting a shot to its commit.", metrics.to_store);
  out.histogram("loftwire_position_lateness_seconds", "How late paced positions are sent.", metrics.lateness);
}

void expose_clients(Exposition& out, const MetricsSources& sources) {
  out.family("loftwire_clients", "Open connections.")
      .value("kind", "monitor", sources.monitor_port.connections())
      .value("kind", "stream", sources.stream_port.connections())
      .value("kind", "websocket", metrics.websockets)
      .value("kind", "http", static_cast<std::int64_t>(sources.http_port.connections()) - metrics.websockets);
  out.family("loftwire_connections_turned_away_total", "Connections past a limit, or from outside monitor.allow.")
      .values("port", port_kind_names, metrics.turned_away);
  out.family("loftwire_dropped_positions_total", "Positions that slow displays missed.")
      .value(metrics.dropped_positions);
  out.family("loftwire_flights_cut_short_total", "Live flights that skipped to their end in a crowded bay.")
      .value(metrics.flights_cut_short);
  out.family("loftwire_slow_displays_dropped_total", "Displays disconnected for being slow.")
      .value(metrics.slow_displays_dropped);
}

void expose_bays(Exposition& out, const MetricsSources& sources) {
  const std::vector<const golf::Bay*> bays = sources.bays.all();
  const auto connected = std::ranges::count_if(bays, [](const golf::Bay* bay) { return bay->monitor.connections > 0; });
  const auto ready = std::ranges::count_if(bays, [](const golf::Bay* bay) { return bay->monitor.ready; });
  out.family("loftwire_bays", "Open bays, by the state of their monitor.")
      .value("state", "no_monitor", std::ssize(bays) - connected)
      .value("state", "connected", connected - ready)
      .value("state", "ready", ready);
  out.family("loftwire_bays_closed_total", "Bays that expired, made way, or left the settings.")
      .value(metrics.bays_closed);
  out.family("loftwire_reloads_total", "Reloads of the settings.")
      .value("result", "ok", metrics.reloads)
      .value("result", "refused", metrics.reloads_refused);
}

void expose_process(Exposition& out) {
  const platform::ProcessUse use = platform::process_use();
  out.family("loftwire_build_info", "Always 1.").value("version", config::version(), 1);
  out.family("process_start_time_seconds", "When the process started, in Unix time.")
      .value(std::chrono::floor<std::chrono::seconds>(metrics.started.time_since_epoch()).count());
  out.family("process_cpu_seconds_total", "User and system CPU time.").value(use.cpu_s);
  if (use.max_files) out.family("process_max_fds", "The limit on open file descriptors.").value(*use.max_files);
  if (use.open_files) out.family("process_open_fds", "Open file descriptors.").value(*use.open_files);
  if (use.resident_bytes) out.family("process_resident_memory_bytes", "Resident memory.").value(*use.resident_bytes);
}

}  // namespace

std::string metrics_page(const MetricsSources& sources) {
  Exposition out;
  expose_shots(out, sources);
  expose_clients(out, sources);
  expose_bays(out, sources);
  expose_process(out);
  return out.take();
}

}  // namespace loftwire::server
