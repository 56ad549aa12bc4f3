#pragma once

#include <optional>
#include <string>
#include <vector>

#include "golf/swing/swing.hpp"
#include "server/core/privacy.hpp"
#include "server/core/rights.hpp"
#include "server/core/shot_pipeline.hpp"

namespace loftwire::server {

/// What clients may do to a bay, the same by HTTP and on either stream. Each command checks the client's rights, and is
/// done only once what it changed is committed.
class BayCommands {
 public:
  using FlightReply = Reply<std::shared_ptr<const Flight>>;
  static constexpr int max_swings_waiting = 256;

  BayCommands(Scheduler& scheduler, Workers& workers, Storage& storage, BayRegistry& bays, const Privacy& privacy,
              ShotPipeline& pipeline)
      : scheduler_(scheduler),
        workers_(workers),
        storage_(storage),
        bays_(bays),
        privacy_(privacy),
        pipeline_(pipeline) {}

  void change(const Rights& rights, const std::string& bay, const golf::SetupChanges& changes,
              const Reply<golf::Bay>& reply);
  void change_venue(const Rights& rights, const golf::SetupChanges& changes, bool reset, std::function<void()> done);

  /// A `test` is a shot that nobody hit, which counts in no figure.
  void play(const Rights& rights, const std::string& bay, const golf::Strike& strike, const FlightReply& reply,
            bool test = false);
  void swing(const Rights& rights, const std::string& bay, const golf::Swing& swing, const FlightReply& reply);
  /// With no shot given, it replays the bay's last.
  void replay(const Rights& rights, const std::string& bay, std::optional<golf::ShotId> shot, const FlightReply& reply);

  /// Gives `then` what each of the bay's clubs does at full power.
  void list_clubs(const std::string& bay, std::function<void(const std::vector<golf::ClubRange>&)> then);

 private:
  Scheduler& scheduler_;
  Workers& workers_;
  Storage& storage_;
  BayRegistry& bays_;
  const Privacy& privacy_;
  ShotPipeline& pipeline_;
  int swings_waiting_ = 0;
};

}  // namespace loftwire::server
