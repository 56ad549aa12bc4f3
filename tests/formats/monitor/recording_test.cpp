#include "formats/monitor/recording.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"

namespace loftwire::formats {
namespace {

TEST(RecordingFile, IsReadAsEditorsAndJsonToolsSaveIt) {
  const std::string header = R"({"loftwire_recording": 1})";
  const std::string sent = R"({"t": 1.5, "connection": 2, "event": "sent", "text": "{}\r\n"})";
  const auto two_lines = [&](const std::string& end) { return header + end + sent + end; };
  std::string utf16 = "\xff\xfe";
  for (const char c : two_lines("\r\n")) utf16 += {c, '\0'};

  for (const std::string& text : {two_lines("\n"), two_lines("\r"), "\xef\xbb\xbf" + two_lines("\r\n"), utf16,
                                  "\n// From bay 2\n" + two_lines("\n\n")}) {
    const std::vector<RecordedTraffic> events = read_recording(text);
    ASSERT_EQ(events.size(), 1) << text;
    EXPECT_EQ(recording_line(events[0]), recording_line({1.5, 2, RecordedTraffic::Event::sent, "{}\r\n"}));
  }
}

TEST(RecordingFile, IsRefusedWithTheCause) {
  const auto refused = [](const char* cause) { return testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)); };
  for (const char* text : {"", "speed_mph,vla_deg\n", R"({"loftwire_recording":2})", R"({"t":0,"event":"open"})"}) {
    EXPECT_THAT([&] { read_recording(text); }, refused("not a recording of version 1")) << text;
  }
  EXPECT_THAT([] { read_recording(std::string(recording_header) + "\n\n" + R"({"t":-1,"event":"open"})"); },
              refused("line 3: t takes"));
}

}  // namespace
}  // namespace loftwire::formats
