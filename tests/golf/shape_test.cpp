#include "golf/shape.hpp"

#include <gtest/gtest.h>

namespace loftwire::golf {
namespace {

TEST(Shape, NamesTheStartLineAndTheCurve) {
  EXPECT_EQ(shape_name(1, 1, 200, Hand::right), "straight");
  EXPECT_EQ(shape_name(3, -8, 200, Hand::right), "push draw");
  EXPECT_EQ(shape_name(-3, 30, 200, Hand::right), "pull slice");
  EXPECT_EQ(shape_name(0, -30, 200, Hand::right), "hook");
  EXPECT_EQ(shape_name(-5, 0, 200, Hand::right), "pull");
}

TEST(Shape, SwapsForALeftHander) { EXPECT_EQ(shape_name(3, -8, 200, Hand::left), "pull fade"); }

TEST(Shape, APuttWithNoCarryHasNoCurve) { EXPECT_EQ(shape_name(0, 0, 0, Hand::right), "straight"); }

}  // namespace
}  // namespace loftwire::golf
