#include "server/monitor/recorder.hpp"

#include <future>
#include <system_error>

#include <spdlog/spdlog.h>

#include "base/text.hpp"

namespace loftwire::server {

TrafficRecorder::TrafficRecorder(const std::string& path) {
  if (path.empty()) return;
  file_ = platform::create_new_file(path);
  if (!file_) {
    throw std::runtime_error(fmt::format("cannot record to {}: {}. A recording never replaces a file",
                                         printable(path, 4096), std::generic_category().message(errno)));
  }
  writer_.emplace(1);
  write(std::string(formats::recording_header));
}

TrafficRecorder::~TrafficRecorder() {
  if (!writer_) return;
  std::promise<void> written;
  writer_->submit(WorkerPool::Priority::live, [&written] { written.set_value(); });
  written.get_future().wait();
  writer_.reset();
}

void TrafficRecorder::add(int connection, formats::RecordedTraffic::Event event, std::string_view bytes, int port,
                          std::string_view protocol) {
  if (!writer_ || stopped_) return;
  const Clock::time_point now = Clock::now();
  if (!start_) start_ = now;
  const double t = std::chrono::duration<double>(now - *start_).count();
  write(formats::recording_line({t, connection, event, std::string(bytes), port, std::string(protocol)}));
}

void TrafficRecorder::write(std::string line) {
  constexpr std::size_t max_bytes_waiting = std::size_t{8} * 1024 * 1024;
  line += '\n';
  if ((bytes_ += line.size()) > formats::max_recording_bytes) return stop("it has reached 256 MiB");
  if ((bytes_waiting_ += line.size()) > max_bytes_waiting) return stop("the disk cannot keep up");
  writer_->submit(WorkerPool::Priority::live, [this, line = std::move(line)] {
    std::fwrite(line.data(), 1, line.size(), file_.get());
    if (std::fflush(file_.get()) != 0) stop(std::generic_category().message(errno));
    bytes_waiting_ -= line.size();
  });
}

void TrafficRecorder::stop(std::string_view why) {
  if (!stopped_.exchange(true)) spdlog::error("the recording has stopped: {}", why);
}

}  // namespace loftwire::server
