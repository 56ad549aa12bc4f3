#pragma once

#include <chrono>
#include <filesystem>
#include <random>
#include <string>
#include <vector>

#include "analysis/stats/spread.hpp"
#include "golf/club.hpp"
#include "physics/launch.hpp"

/// What the benchmarks share.
namespace loftwire::cli {

struct Figure {
  std::string key;
  std::string label;  ///< With its unit.
  double value;
  std::string text;  ///< In place of the value, if not empty.
};
using Figures = std::vector<Figure>;

struct VenueBench {
  std::vector<std::string> parts{"idle", "latency", "bulk", "nets", "flood", "event", "bays"};
  std::vector<int> bays{50, 500};
  double seconds = 30;
};

struct PhysicsBench {
  int shots = 100'000;
  std::string instruction_set;  ///< Empty for the best.
  bool single_only = false;
};

Figures bench_physics(const PhysicsBench& options);
/// With no file, the first shipped course.
Figures bench_course(const std::string& file);
Figures bench_nets();
Figures bench_store(int shots);
/// A part of `bench store`: what a server spends on history when its shots were hit on that many hilly courses.
Figures bench_history_on_courses(int courses);
Figures bench_venue(const VenueBench& options);

/// A temporary folder, removed with the object.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// Endless, seeded shots with every club but the putter, scattered about a tour player's.
class MixedBag {
 public:
  MixedBag();
  std::pair<golf::Club, physics::Launch> next();

 private:
  std::vector<std::pair<golf::Club, physics::Launch>> clubs_;
  std::mt19937 random_{1};
};

inline double milliseconds_since(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// The median of some runs.
template <typename Work>
double milliseconds_for(Work work, std::size_t runs = 5) {
  std::vector<double> times;
  while (times.size() < runs) {
    const auto start = std::chrono::steady_clock::now();
    work();
    times.push_back(milliseconds_since(start));
  }
  return analysis::median_of(times);
}

}  // namespace loftwire::cli
