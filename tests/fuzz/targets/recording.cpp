// The file that `serve --record` writes and `send --replay` reads.

#include "formats/monitor/recording.hpp"

#include <cmath>

#include "tests/fuzz/harness.hpp"

namespace loftwire::fuzz {
namespace {

using formats::RecordedTraffic;

void require_recordable(const RecordedTraffic& event) {
  namespace openconnect = protocol::openconnect;
  const std::string line = formats::recording_line(event);
  require_json(line);
  const std::vector<RecordedTraffic> again =
      formats::read_recording(std::string(formats::recording_header) + '\n' + line);
  require(again.size() == 1, "an event is one line", line);
  const RecordedTraffic& read = again.front();
  require_same(event.bytes, read.bytes, "its bytes read back");
  require(read.event == event.event && read.connection == event.connection && read.port == event.port &&
              std::abs(read.t - event.t) <= 1e-6,
          "the rest of it reads back", line);
}

const Registration recording_target("recording", [](std::string_view input) {
  require_recordable(
      {.event = RecordedTraffic::Event::sent, .bytes = std::string(input)});  // A monitor may send anything.
  const auto events = accepted([&] { return formats::read_recording(std::string(input)); });
  if (!events) return;
  for (const RecordedTraffic& event : *events) require_recordable(event);
});

}  // namespace
}  // namespace loftwire::fuzz
