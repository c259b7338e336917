#pragma once

#include <map>
#include <string>

#include "report/json.h"

namespace gputriage {

// A report on a machine with these facts. "driver" and "gpu" go where the engine puts them.
inline NamedReport machine_report(const std::string& source,
                                  std::map<std::string, std::string> facts = {}) {
  NamedReport named{source, {.inputs = {{.file = source, .lines = 10}}}};
  System& system = named.report.system;
  if (auto driver = facts.extract("driver")) system.driver = driver.mapped();
  if (auto gpu = facts.extract("gpu")) system.gpus = {{.name = gpu.mapped()}};
  system.properties = std::move(facts);
  return named;
}

inline NamedReport diagnosed(NamedReport named, const std::string& cause,
                             const std::string& fingerprint = "f1") {
  named.report.diagnoses.push_back({.cause = cause,
                                    .title = "Title of " + cause,
                                    .confidence = Confidence::kEvident,
                                    .fingerprint = fingerprint});
  return named;
}

}  // namespace gputriage
