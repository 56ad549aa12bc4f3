#include "server/platform/log.hpp"

#include <array>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <utility>

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "base/timestamp.hpp"
#include "server/platform/process.hpp"
#include "server/platform/repeat_limit.hpp"

namespace loftwire::server {
namespace {

constexpr std::size_t max_queued_lines = 4096;
constexpr std::size_t max_log_line_bytes = std::size_t{32} * 1024;
/// A pipe takes a write of this size whole or not at all, so giving up on it leaves no half line.
constexpr std::size_t whole_write_bytes = 4096;
constexpr std::chrono::seconds last_lines_limit{1};
constexpr std::size_t max_log_file_bytes = std::size_t{5} * 1024 * 1024;
constexpr std::size_t older_log_files = 3;

/// In the order of config::LogLevel.
constexpr std::array spdlog_levels{spdlog::level::trace, spdlog::level::debug, spdlog::level::info,
                                   spdlog::level::warn,  spdlog::level::err,   spdlog::level::off};

}  // namespace

/// Any thread hands it lines, and one thread writes them.
class Log::Sink final : public spdlog::sinks::sink {
 public:
  Sink(config::LogFormat format, const std::string& file)
      : format_(format), coloured_(file.empty() && platform::stderr_shows_colour()) {
    if (file.empty()) return;
    file_.emplace(file, max_log_file_bytes, older_log_files);
    file_->set_formatter(std::make_unique<spdlog::pattern_formatter>("%v", spdlog::pattern_time_type::local, ""));
  }

  void log(const spdlog::details::log_msg& message) override {
    const std::string_view text(message.payload.data(), message.payload.size());
    const bool limited = message.level >= spdlog::level::info && message.logger_name != shot_log().name();
    {
      const std::scoped_lock lock(mutex_);
      if (!limited || repeats_.admit(message.level, text, RepeatLimit::Clock::now())) {
        push({message.level, std::string(text), 0, message.time});
      }
    }
    changed_.notify_all();
  }

  void flush() override {}
  void set_pattern(const std::string& /*pattern*/) override {}
  void set_formatter(std::unique_ptr<spdlog::formatter> /*formatter*/) override {}

  void write_until_stopped() {
    std::unique_lock lock(mutex_);
    while (true) {
      push_summaries();
      if (!queue_.empty()) {
        const std::deque<Line> lines = take_lines();
        lock.unlock();
        write(lines);
        lock.lock();
      } else if (stopping_) {
        break;
      } else if (const auto due = repeats_.next_summary()) {
        changed_.wait_until(lock, *due);
      } else {
        changed_.wait(lock);
      }
    }
    finished_ = true;
    changed_.notify_all();
  }

  /// Whether the writer finished in time.
  bool stop() {
    std::unique_lock lock(mutex_);
    stopping_ = true;
    changed_.notify_all();
    return changed_.wait_for(lock, last_lines_limit, [this] { return finished_; });
  }

 private:
  struct Line {
    spdlog::level::level_enum level;
    std::string text;
    std::size_t left_out = 0;  ///< How many lines it stands for.
    spdlog::log_clock::time_point time = spdlog::log_clock::now();
  };

  void push(Line line) {
    if (queue_.size() == max_queued_lines) {
      queue_.pop_front();
      ++lost_;
    }
    queue_.push_back(std::move(line));
  }

  void push_summaries() {
    const auto now = stopping_ ? RepeatLimit::Clock::time_point::max() : RepeatLimit::Clock::now();
    for (const RepeatLimit::Summary& summary : repeats_.take_summaries(now)) {
      push({static_cast<spdlog::level::level_enum>(summary.level),
            fmt::format("left out {} more like this: {}", summary.left_out, summary.last), summary.left_out});
    }
  }

  std::deque<Line> take_lines() {
    if (const std::size_t lost = std::exchange(lost_, 0)) {
      queue_.push_front({spdlog::level::warn, fmt::format("left out {} lines, since stderr did not keep up", lost),
                         lost, queue_.front().time});
    }
    return std::exchange(queue_, {});
  }

  void write(const std::deque<Line>& lines) {
    std::string bytes;
    for (const Line& line : lines) {
      const std::string next = format_ == config::LogFormat::json ? json_line(line) : text_line(line);
      if (bytes.size() + next.size() > whole_write_bytes) put(std::exchange(bytes, {}));
      bytes += next;
    }
    put(bytes);
  }

  void put(std::string_view bytes) {
    if (!file_) return platform::write_to_stderr(bytes);
    try {
      file_->log({{}, spdlog::level::info, bytes});
      file_->flush();
    } catch (const spdlog::spdlog_ex& error) {
      platform::write_to_stderr(fmt::format("{}\n{}", error.what(), bytes));
    }
  }

  static std::string json_line(const Line& line) {
    const spdlog::string_view_t level = spdlog::level::to_string_view(line.level);
    JsonWriter out;
    out.begin_object().key("time").string(iso_timestamp(line.time));
    out.key("level").string({level.data(), level.size()});
    out.key("message").string(printable(line.text, max_log_line_bytes));
    if (line.left_out > 0) out.key("left_out").integer(static_cast<std::int64_t>(line.left_out));
    return out.end_object().take() + '\n';
  }

  std::string text_line(const Line& line) {
    const std::string text = printable(line.text, max_log_line_bytes);
    spdlog::memory_buf_t bytes;
    pattern_.format({line.time, {}, {}, line.level, text}, bytes);
    const std::string_view plain(bytes.data(), bytes.size());
    if (!coloured_ || line.level < spdlog::level::warn) return fmt::format("{}\n", plain);
    return fmt::format("\x1b[{}m{}\x1b[m\n", line.level == spdlog::level::warn ? "33" : "31", plain);
  }

  // The writer's own.
  config::LogFormat format_;
  bool coloured_;
  std::optional<spdlog::sinks::rotating_file_sink_st> file_;
  spdlog::pattern_formatter pattern_{"%Y-%m-%d %H:%M:%S.%e %-7l %v", spdlog::pattern_time_type::local, ""};

  std::mutex mutex_;
  std::condition_variable changed_;
  RepeatLimit repeats_;
  std::deque<Line> queue_;
  std::size_t lost_ = 0;
  bool stopping_ = false;
  bool finished_ = false;
};

Log::Log(config::LogLevel level, config::LogFormat format, const std::string& file)
    : sink_(std::make_shared<Sink>(format, file)), writer_([sink = sink_] { sink->write_until_stopped(); }) {
  for (spdlog::logger* logger : {spdlog::default_logger_raw(), &shot_log()}) {
    logger->sinks() = {sink_};
    logger->set_level(spdlog_levels.at(static_cast<std::size_t>(level)));
  }
}

// Nothing can call a thread back from a write to a full pipe. It shares the sink, so it may be left to the exit.
Log::~Log() { sink_->stop() ? writer_.join() : writer_.detach(); }

void log_warnings_to_stderr() {
  spdlog::logger& logger = *spdlog::default_logger_raw();
  logger.sinks() = {std::make_shared<spdlog::sinks::stderr_sink_mt>()};
  logger.set_pattern("loftwire: %v");
  logger.set_level(spdlog::level::warn);
}

spdlog::logger& shot_log() {
  static spdlog::logger logger("shots");
  return logger;
}

}  // namespace loftwire::server
