#include "protocol/http/websocket_reader.hpp"

#include <gmock/gmock.h>

namespace loftwire::protocol::http {
namespace {

using namespace std::string_literals;

/// A client's frame. `first` holds the final bit, the extension bits and the opcode.
std::string client_frame(int first, std::string_view payload) {
  const std::string mask = "\x11\x82\x00\xfe"s;
  std::string wire(1, static_cast<char>(first));
  if (payload.size() < 126) {
    wire += static_cast<char>(0x80 | payload.size());
  } else {
    wire += {'\xfe', static_cast<char>(payload.size() >> 8), static_cast<char>(payload.size())};
  }
  wire += mask;
  for (std::size_t i = 0; i < payload.size(); ++i) wire += static_cast<char>(payload[i] ^ mask[i % 4]);
  return wire;
}

int close_code_for(const std::string& wire) {
  const WebSocketReader::Received received = WebSocketReader(200).feed(wire + client_frame(0x81, "later"));
  EXPECT_TRUE(received.closed);
  EXPECT_THAT(received.messages, testing::IsEmpty());
  EXPECT_EQ(received.reply.substr(0, 2), "\x88\x02");
  return static_cast<unsigned char>(received.reply.at(2)) * 256 + static_cast<unsigned char>(received.reply.at(3));
}

TEST(WebSocketReader, JoinsFragmentsAroundAPingEvenInsideACharacter) {
  const std::string wire = client_frame(0x01, "Zo\xc3") + client_frame(0x89, "hi") + client_frame(0x8a, "unasked") +
                           client_frame(0x00, "") + client_frame(0x80, "\xab") +
                           client_frame(0x81, std::string(200, 'a'));
  WebSocketReader reader(200);
  std::vector<std::string> messages;
  std::string reply;
  for (const char byte : wire) {
    const WebSocketReader::Received received = reader.feed({&byte, 1});
    messages.insert(messages.end(), received.messages.begin(), received.messages.end());
    reply += received.reply;
    ASSERT_FALSE(received.closed);
  }
  EXPECT_THAT(messages, testing::ElementsAre("Zoë", std::string(200, 'a')));
  EXPECT_EQ(reply, "\x8a\x02hi");
}

TEST(WebSocketReader, ClosesWithTheCodeThatNamesTheFault) {
  EXPECT_EQ(close_code_for("\x81\x01x"), 1002) << "no mask";
  EXPECT_EQ(close_code_for(client_frame(0xc1, "x")), 1002) << "an extension bit";
  EXPECT_EQ(close_code_for(client_frame(0x83, "x")), 1002) << "a reserved opcode";
  EXPECT_EQ(close_code_for(client_frame(0x80, "x")), 1002) << "a continuation of nothing";
  EXPECT_EQ(close_code_for(client_frame(0x01, "x")), 1002) << "a new message inside another";
  EXPECT_EQ(close_code_for(client_frame(0x09, "x")), 1002) << "a fragment of a ping";
  EXPECT_EQ(close_code_for(client_frame(0x89, std::string(126, 'x'))), 1002) << "a long ping";
  EXPECT_EQ(close_code_for(client_frame(0x88, "\x03")), 1002) << "half a close code";
  EXPECT_EQ(close_code_for(client_frame(0x88, "\x03\xed")), 1002) << "code 1005, which is never sent";
  EXPECT_EQ(close_code_for(client_frame(0x82, "x")), 1003);
  EXPECT_EQ(close_code_for(client_frame(0x81, "\xed\xa0\x80")), 1007);
  EXPECT_EQ(close_code_for(client_frame(0x88, "\x03\xe8\xff")), 1007);
  EXPECT_EQ(close_code_for(client_frame(0x01, std::string(200, 'x')) + client_frame(0x80, "x")), 1009);
  EXPECT_EQ(close_code_for("\x81\xff\xff\xff\xff\xff\xff\xff\xff\xff"), 1009) << "refused before its payload comes";
}

TEST(WebSocketReader, RepeatsACloseAndThenSaysNothing) {
  WebSocketReader reader(200);
  EXPECT_EQ(reader.feed(client_frame(0x88, "\x03\xe8ok")).reply, "\x88\x04\x03\xe8ok");
  EXPECT_EQ(reader.feed(client_frame(0x89, "x")).reply, "");
  EXPECT_EQ(reader.farewell(), "");
  EXPECT_EQ(WebSocketReader(200).farewell(), "\x88\x02\x03\xe9");
}

}  // namespace
}  // namespace loftwire::protocol::http
