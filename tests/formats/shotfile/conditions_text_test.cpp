#include "formats/shotfile/conditions_text.hpp"

#include <random>

#include <gtest/gtest.h>

namespace loftwire::formats::shotfile {
namespace {

TEST(ConditionsText, WhatItRemembersIsWhatItWouldWrite) {
  for (const auto quotes : {ConditionsText::Quotes::single, ConditionsText::Quotes::doubled}) {
    ConditionsText remembering(quotes);
    std::mt19937 random(1);
    for (int turn = 0; turn < 300; ++turn) {
      physics::Conditions conditions;
      conditions.air.altitude_m = static_cast<double>(random() % 100);
      conditions.wind.seed = static_cast<int>(random() >> (1 + turn % 31));
      ConditionsText fresh(quotes);
      ASSERT_EQ(remembering.members(conditions), fresh.members(conditions));
    }
  }
}

}  // namespace
}  // namespace loftwire::formats::shotfile
