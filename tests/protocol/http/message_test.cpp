#include "protocol/http/message.hpp"

#include <gmock/gmock.h>

#include "base/timestamp.hpp"

namespace loftwire::protocol::http {
namespace {

TEST(HttpHead, GivesTheDateInTheFormOfRfc9110) {
  const auto head_at = [](std::string_view time) { return head_of({}, {.date = parse_iso_timestamp(time).value()}); };
  EXPECT_THAT(head_at("1994-11-06T08:49:37.999"), testing::HasSubstr("\r\nDate: Sun, 06 Nov 1994 08:49:37 GMT\r\n"));
  EXPECT_THAT(head_at("2022-12-31T23:59:59"), testing::HasSubstr("\r\nDate: Sat, 31 Dec 2022 23:59:59 GMT\r\n"));
}

TEST(HttpTarget, ThatIsAbsoluteGivesTheHostAndNeedsNoPath) {
  Request request{.headers = {{"host", "other"}}};
  request.set_target("HTTP://[::1]:8921?next=http://x/y");
  EXPECT_EQ(request.host(), "[::1]:8921");
  EXPECT_THAT(request.path, testing::IsEmpty());
  EXPECT_EQ(request.parameter("next"), "http://x/y");
}

}  // namespace
}  // namespace loftwire::protocol::http
