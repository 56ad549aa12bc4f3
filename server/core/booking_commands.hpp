#pragma once

#include <chrono>
#include <memory>
#include <variant>

#include "server/core/shot_pipeline.hpp"
#include "server/core/tenancies.hpp"

namespace loftwire::server {

/// The front desk: it starts, extends and ends customers' time in bays, and ends it by itself when it is up.
class BookingCommands {
 public:
  using Time = std::chrono::system_clock::time_point;
  using Duration = std::chrono::system_clock::duration;
  static constexpr std::chrono::hours longest{24};

  /// Ends the bookings that ran out while the server was off.
  BookingCommands(Scheduler& scheduler, Storage& storage, Tenancies& tenancies, BayRegistry& bays,
                  ActivityRegistry& activities, ShotPipeline& pipeline);

  void start(const Rights& rights, const std::string& bay, Duration length, const Reply<golf::Bay>& reply);
  /// Adds time, or moves the end.
  void extend(const Rights& rights, const std::string& bay, std::variant<Duration, Time> change,
              const Reply<golf::Bay>& reply);
  /// It does nothing to a bay that is not booked.
  void end(const Rights& rights, const std::string& bay, const Reply<golf::Bay>& reply);

 private:
  /// Runs `change` between the bay's shots, and replies once it is committed.
  void carry_out(const std::string& bay, const Reply<golf::Bay>& reply, const std::function<void()>& change);
  void cancel_token_early(const std::string& bay);
  void change_customer(const std::string& bay, std::optional<Time> booked_until);
  void vacate(const std::string& bay);
  void end_those_due();

  Scheduler& scheduler_;
  Storage& storage_;
  Tenancies& tenancies_;
  BayRegistry& bays_;
  ActivityRegistry& activities_;
  ShotPipeline& pipeline_;
  std::unique_ptr<Alarm> alarm_;
};

}  // namespace loftwire::server
