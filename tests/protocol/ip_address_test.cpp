#include "protocol/network/ip_address.hpp"

#include <gtest/gtest.h>

namespace loftwire::protocol {
namespace {

TEST(IpAddress, HasOneSpelling) {
  EXPECT_EQ(IpAddress::parse("::ffff:10.0.0.1")->text(), "10.0.0.1");
  EXPECT_EQ(IpAddress::parse("FE80:0::1%eth0")->text(), "fe80::1");
  EXPECT_TRUE(IpAddress::parse("127.8.0.1")->is_loopback());
  EXPECT_FALSE(IpAddress::parse("::2")->is_loopback());
  EXPECT_FALSE(IpAddress::parse("localhost"));
}

}  // namespace
}  // namespace loftwire::protocol
