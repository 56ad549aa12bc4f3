#include "formats/encoding/crypto.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"

namespace loftwire::formats {
namespace {

// A bay's token is an HMAC, so it must be the same when a data folder moves from one system to the other.
TEST(Crypto, GivesThePublishedDigests) {
  EXPECT_EQ(hex(sha1("abc")), "a9993e364706816aba3e25717850c26c9cd0d89d");
  EXPECT_EQ(hex(hmac_sha256("Jefe", "what do ya want for nothing?")),
            "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843");  // RFC 4231, case 2.
}

TEST(Crypto, ReadsBackItsBase64AndRefusesOtherText) {
  EXPECT_EQ(base64("golf"), "Z29sZg==");
  for (const std::size_t size : {0, 1, 2, 3, 200}) {
    const std::string bytes = random_bytes(size);
    EXPECT_EQ(from_base64(base64(bytes)), bytes);
  }
  EXPECT_EQ(from_base64("Z29s\r\nZg=="), "golf");
  EXPECT_THROW(from_base64("Z2*sZg=="), InputError);
}

TEST(Crypto, TellsSecretsApart) {
  EXPECT_TRUE(same_secret("secret", "secret"));
  EXPECT_FALSE(same_secret("secret", "secreT"));
  EXPECT_FALSE(same_secret("secret", ""));
  EXPECT_NE(random_bytes(16), random_bytes(16));
}

}  // namespace
}  // namespace loftwire::formats
