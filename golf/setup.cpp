#include "golf/setup.hpp"

#include <array>
#include <utility>

namespace loftwire::golf {
namespace {

using physics::Air;
using physics::Circle;
using physics::Conditions;
using physics::Wind;
using physics::Zone;

struct Setting {
  std::string_view key;
  void (*copy)(const BaySetup& from, BaySetup& to);
  bool (*same)(const BaySetup& a, const BaySetup& b);

  bool is_named_by(std::string_view name) const {
    return key.starts_with(name) && (key.size() == name.size() || key[name.size()] == '.');
  }
};

/// The setting that is reached from a setup by following these pointers to members.
template <auto... path>
constexpr Setting setting(std::string_view key) {
  // clang-format off
  return {key, [](const BaySetup& from, BaySetup& to) { (to .* ... .* path) = (from .* ... .* path); },
          [](const BaySetup& a, const BaySetup& b) { return (a .* ... .* path) == (b .* ... .* path); }};
  // clang-format on
}

template <auto... path>
constexpr Setting condition(std::string_view key) {
  return setting<&BaySetup::conditions, path...>(key);
}

constexpr std::array all_settings{
    setting<&BaySetup::player>("player"),
    setting<&BaySetup::hand>("hand"),
    setting<&BaySetup::club>("club"),
    setting<&BaySetup::target_m>("target_m"),
    setting<&BaySetup::aim_deg>("aim_deg"),
    setting<&BaySetup::bag>("bag"),
    setting<&BaySetup::club_label>("club_label"),
    setting<&BaySetup::ball_label>("ball_label"),
    setting<&BaySetup::tags>("tags"),
    setting<&BaySetup::practice_green, &PracticeGreen::rise_pct>("practice_green.rise_pct"),
    setting<&BaySetup::practice_green, &PracticeGreen::break_pct>("practice_green.break_pct"),
    condition<&Conditions::air, &Air::temperature_c>("air.temperature_c"),
    condition<&Conditions::air, &Air::altitude_m>("air.altitude_m"),
    condition<&Conditions::air, &Air::humidity_pct>("air.humidity_pct"),
    condition<&Conditions::air, &Air::pressure_hpa>("air.pressure_hpa"),
    condition<&Conditions::wind, &Wind::speed_mps>("wind.speed_mps"),
    condition<&Conditions::wind, &Wind::from_deg>("wind.from_deg"),
    condition<&Conditions::wind, &Wind::shear>("wind.shear"),
    condition<&Conditions::wind, &Wind::gust_pct>("wind.gust_pct"),
    condition<&Conditions::wind, &Wind::seed>("wind.seed"),
    condition<&Conditions::surface>("ground.surface"),
    condition<&Conditions::stimp_ft>("ground.stimp_ft"),
    condition<&Conditions::firmness>("ground.firmness"),
    condition<&Conditions::zone, &Zone::surface>("ground.zone.surface"),
    condition<&Conditions::zone, &Zone::circle, &Circle::centre>("ground.zone.centre"),
    condition<&Conditions::zone, &Zone::circle, &Circle::radius_m>("ground.zone.radius_m"),
    condition<&Conditions::nets>("ground.nets"),
    condition<&Conditions::putt_launch>("putting.launch"),
    condition<&Conditions::ball>("ball.profile"),
    condition<&Conditions::drag_scale>("ball.drag_scale"),
    condition<&Conditions::lift_scale>("ball.lift_scale"),
    condition<&Conditions::soft_shell>("ball.soft_shell"),
    condition<&Conditions::pressure_bar>("ball.pressure_bar"),
};

std::bitset<64> settings_named(std::string_view key) {
  static_assert(all_settings.size() <= 64);
  std::bitset<64> named;
  for (std::size_t i = 0; i < all_settings.size(); ++i) named[i] = all_settings[i].is_named_by(key);
  return named;
}

}  // namespace

const std::vector<OwnClub>& BaySetup::own_clubs() const {
  static const std::vector<OwnClub> none;
  return profile && profile->name == player ? profile->bag : none;
}

Equipment BaySetup::equipment() const {
  const OwnClub* own = club_of_kind(own_clubs(), club, club_label);
  return {own == nullptr ? ClubDetails{} : own->details, ball_label, tags};
}

SetupChanges::SetupChanges(BaySetup values, const std::vector<std::string>& keys) : values_(std::move(values)) {
  values_.conditions.landscape = physics::flat_landscape();  // It is no setting, and need not be kept alive.
  for (const std::string& key : keys) named_ |= settings_named(key);
}

bool SetupChanges::has(std::string_view key) const { return (named_ & settings_named(key)).any(); }

std::vector<std::string> SetupChanges::keys() const {
  std::vector<std::string> keys;
  for (std::size_t i = 0; i < all_settings.size(); ++i) {
    if (named_[i]) keys.emplace_back(all_settings[i].key);
  }
  return keys;
}

BaySetup SetupChanges::applied_to(BaySetup setup) const {
  for (std::size_t i = 0; i < all_settings.size(); ++i) {
    if (named_[i]) all_settings[i].copy(values_, setup);
  }
  return setup;
}

void SetupChanges::merge(const SetupChanges& later) {
  values_ = later.applied_to(std::move(values_));
  named_ |= later.named_;
}

SetupChanges SetupChanges::take(const std::vector<std::string>& keys) {
  SetupChanges taken(values_, keys);
  taken.named_ &= named_;
  named_ &= ~taken.named_;
  return taken;
}

void SetupChanges::drop_same_as(const BaySetup& base) {
  for (std::size_t i = 0; i < all_settings.size(); ++i) {
    if (all_settings[i].same(values_, base)) named_.reset(i);
  }
}

}  // namespace loftwire::golf
