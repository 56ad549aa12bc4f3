// The speed unit, told from real launches with no carry and no club.

#include <fstream>
#include <sstream>

#include <gtest/gtest.h>

#include "analysis/diagnosis/examiner.hpp"
#include "base/number.hpp"

namespace loftwire::analysis {
namespace {

using physics::units::mph;

/// The four columns after the id and the club are speed, launch angle, direction and spin.
std::vector<physics::Launch> reference_launches(const std::string& name) {
  std::ifstream file(LOFTWIRE_REFERENCE_DATA "/shots/" + name + ".csv");
  std::vector<physics::Launch> launches;
  for (std::string line; std::getline(file, line);) {
    std::vector<double> numbers;
    std::istringstream cells(line);
    for (std::string cell; std::getline(cells, cell, ',');) numbers.push_back(parse_number(cell).value_or(0));
    if (numbers.at(2) > 0) launches.push_back({numbers[2] * mph, numbers[3], numbers[4], numbers[5]});
  }
  return launches;
}

/// The unit that the doctor says they are in, or mph if it says nothing.
golf::SpeedUnit diagnosed_unit(std::span<const physics::Launch> launches, golf::SpeedUnit sent_in) {
  Examiner examiner;
  golf::ShotId id = 0;
  for (physics::Launch launch : launches) {
    const double sent = launch.speed_mps / size_of(sent_in);
    launch.speed_mps = sent * mph;
    if (launch.speed_mps > physics::limits::max_speed_mps) {
      examiner.note_refusal(sent, {});
    } else {
      examiner.examine({.id = ++id, .strike = {launch}}, "", 0, {});
    }
  }
  for (const Finding& finding : examiner.findings({})) {
    if (finding.code == "speed_unit") return finding.suggestion.value().speed_unit;
  }
  return golf::SpeedUnit::mph;
}

double share_right(const std::vector<physics::Launch>& launches, golf::SpeedUnit sent_in, std::size_t run) {
  double right = 0;
  for (std::size_t first = 0; first + run <= launches.size(); ++first) {
    right += diagnosed_unit(std::span(launches).subspan(first, run), sent_in) == sent_in ? 1 : 0;
  }
  return right / static_cast<double>(launches.size() + 1 - run);
}

TEST(SpeedUnit, IsToldFromTenFullShotsAndNeverDoubtedInMph) {
  std::vector<physics::Launch> launches = reference_launches("trackman_fit");
  if (launches.empty()) GTEST_SKIP() << "the reference data is absent";
  for (const std::size_t run : {5, 10, 20}) EXPECT_EQ(share_right(launches, golf::SpeedUnit::mph, run), 1) << run;
  std::erase_if(launches,
                [](const physics::Launch& launch) { return launch.speed_mps < 40 * mph || launch.vla_deg < 4; });
  for (const golf::SpeedUnit unit : {golf::SpeedUnit::kmh, golf::SpeedUnit::mps}) {
    const double share = share_right(launches, unit, 10);
    std::printf("%s is told in %.1f%% of runs\n", golf::speed_unit_names.at(static_cast<std::size_t>(unit)).data(),
                100 * share);
    EXPECT_GE(share, 0.95);
  }
}

}  // namespace
}  // namespace loftwire::analysis
