#pragma once

#include <string>

#include "server/answers/question_runner.hpp"
#include "server/core/shot_pipeline.hpp"
#include "server/net/acceptor.hpp"
#include "server/store/store_writer.hpp"

namespace loftwire::server {

/// Where the figures that describe this moment are read.
struct MetricsSources {
  const BayRegistry& bays;
  const ShotPipeline& pipeline;
  const StoreWriter& store_writer;
  const QuestionRunner& question_runner;
  const Acceptor& monitor_port;
  const Acceptor& stream_port;
  const Acceptor& http_port;
};

/// Every metric, in Prometheus's text format. No label ever holds a user's text.
std::string metrics_page(const MetricsSources& sources);

}  // namespace loftwire::server
