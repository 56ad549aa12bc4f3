#include "server/core/booking_commands.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "base/timestamp.hpp"

namespace loftwire::server {
namespace {

/// The store keeps milliseconds, and a token is made from this time.
BookingCommands::Time wall_time() {
  return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

bool is_due(const golf::Tenancy& tenancy) { return tenancy.booked_until && *tenancy.booked_until <= wall_time(); }

}  // namespace

BookingCommands::BookingCommands(Scheduler& scheduler, Storage& storage, Tenancies& tenancies, BayRegistry& bays,
                                 ActivityRegistry& activities, ShotPipeline& pipeline)
    : scheduler_(scheduler),
      storage_(storage),
      tenancies_(tenancies),
      bays_(bays),
      activities_(activities),
      pipeline_(pipeline),
      alarm_(scheduler.make_alarm([this] { end_those_due(); })) {
  for (const auto& [bay, tenancy] : tenancies_.all()) {
    if (tenancy.booked_until) bays_.open(bay);
  }
  end_those_due();
}

void BookingCommands::carry_out(const std::string& bay, const Reply<golf::Bay>& reply,
                                const std::function<void()>& change) {
  pipeline_.run_between_shots(whatever_the_booking, bay, reply.refuse, [=, this] {
    if (is_due(bays_.at(bay).tenancy)) vacate(bay);
    change();
    end_those_due();
    reply_when_saved(storage_, reply, bays_.at(bay));
  });
}

void BookingCommands::start(const Rights& rights, const std::string& bay, Duration length,
                            const Reply<golf::Bay>& reply) {
  rights.require_control();
  if (!tenancies_.of(bay).booked_until) cancel_token_early(bay);
  carry_out(bay, reply, [=, this] {
    if (const std::optional<Time> until = tenancies_.of(bay).booked_until) {
      throw Error(ErrorKind::conflict,
                  fmt::format("bay {} is booked until {}; extend or end that", bay, iso_timestamp(*until)));
    }
    change_customer(bay, wall_time() + length);
    bays_.refresh(bay);
  });
}

void BookingCommands::extend(const Rights& rights, const std::string& bay, std::variant<Duration, Time> change,
                             const Reply<golf::Bay>& reply) {
  rights.require_control();
  carry_out(bay, reply, [=, this] {
    golf::Tenancy tenancy = tenancies_.of(bay);
    if (!tenancy.booked_until) throw Error(ErrorKind::conflict, fmt::format("bay {} is not booked", bay));
    const auto* more = std::get_if<Duration>(&change);
    tenancy.booked_until = more != nullptr ? *tenancy.booked_until + *more : std::get<Time>(change);
    if (is_due(tenancy) || *tenancy.booked_until > wall_time() + longest) {
      throw InputError("a booking must end within the next 24 hours");
    }
    tenancies_.set(bay, tenancy);
    bays_.refresh(bay);
  });
}

void BookingCommands::end(const Rights& rights, const std::string& bay, const Reply<golf::Bay>& reply) {
  rights.require_control();
  if (tenancies_.of(bay).booked_until) cancel_token_early(bay);
  carry_out(bay, reply, [=, this] {
    if (tenancies_.of(bay).booked_until) vacate(bay);
  });
}

// While a change of customer waits for a shot, the old token must not queue more behind it.
void BookingCommands::cancel_token_early(const std::string& bay) {
  if (pipeline_.is_idle(bay)) return;
  golf::Tenancy tenancy = tenancies_.of(bay);
  ++tenancy.customer;
  tenancies_.set(bay, tenancy);
}

void BookingCommands::change_customer(const std::string& bay, std::optional<Time> booked_until) {
  spdlog::info("bay {}: a booking {}", bay, booked_until ? "starts" : "ends");
  tenancies_.set(bay, {tenancies_.of(bay).customer + 1, wall_time(), booked_until});
  bays_.forget_customer(bay);
}

void BookingCommands::vacate(const std::string& bay) {
  activities_.vacate(bay);
  change_customer(bay, std::nullopt);
  bays_.reset_setup(bay);
}

void BookingCommands::end_those_due() {
  // The alarm's clock stands still while a computer sleeps, so the time of day is read again at least this often.
  constexpr std::chrono::seconds longest_wait{30};
  std::optional<Duration> wait;
  for (const auto& [id, tenancy] : tenancies_.all()) {
    if (is_due(tenancy)) {
      cancel_token_early(id);
      pipeline_.after_shots(id, [this, bay = id] {
        if (is_due(tenancies_.of(bay))) vacate(bay);
      });
    } else if (tenancy.booked_until) {
      wait = std::min(wait.value_or(longest_wait), *tenancy.booked_until - wall_time());
    }
  }
  alarm_->set(wait ? std::optional(scheduler_.now() + *wait) : std::nullopt);
}

}  // namespace loftwire::server
