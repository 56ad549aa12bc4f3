#pragma once

#include "golf/drill/stations.hpp"
#include "server/core/privacy.hpp"
#include "server/core/shot_pipeline.hpp"

namespace loftwire::server {

/// What clients may do to a bay's drill. Each waits for the bay's shots, and is done only once it is committed.
class DrillCommands {
 public:
  DrillCommands(Storage& storage, const BayRegistry& bays, const PlayerRegistry& players, const Privacy& privacy,
                ActivityRegistry& activities, ShotPipeline& pipeline)
      : storage_(storage),
        bays_(bays),
        players_(players),
        privacy_(privacy),
        activities_(activities),
        pipeline_(pipeline) {}

  void start(const Rights& rights, const std::string& bay, const golf::DrillRequest& request,
             const Reply<golf::Bay>& reply);
  void change(const Rights& rights, const std::string& bay, const golf::DrillChange& change,
              const Reply<golf::Bay>& reply);
  /// It does nothing if the bay has no drill.
  void end(const Rights& rights, const std::string& bay, const Reply<golf::Bay>& reply);

 private:
  void between_shots(const Rights& rights, const std::string& bay, const Reply<golf::Bay>& reply,
                     const std::function<void()>& command);

  Storage& storage_;
  const BayRegistry& bays_;
  const PlayerRegistry& players_;
  const Privacy& privacy_;
  ActivityRegistry& activities_;
  ShotPipeline& pipeline_;
};

}  // namespace loftwire::server
