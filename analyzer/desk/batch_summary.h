// Many reports in one page: which are duplicates, what their machines have in common, and which
// error lines no rule knows yet. It keeps counts, not reports.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "desk/tally.h"
#include "report/json.h"

namespace gputriage {

class BatchSummary {
 public:
  void add(const NamedReport& named);
  std::string text() const;

 private:
  struct Group {
    std::string heading;
    std::string example;
    size_t reports = 0;
    std::vector<std::string> first_sources;
    std::map<std::string, Tally> facts;
    Tally other_causes;

    void add(const NamedReport& named);
    std::string sources_text() const;
    std::string text() const;
  };
  using Groups = std::map<std::string, Group>;

  void add_unrecognised(const NamedReport& named);
  static std::string section(std::string_view title, const Groups& groups);

  size_t reports_ = 0;
  size_t diagnosed_ = 0;
  size_t unreadable_ = 0;
  Tally causes_;
  Groups failures_;      // by the fingerprint of the first diagnosis
  Groups leads_;         // by the fingerprint of the first lead
  Groups unrecognised_;  // by the shape of the line
  size_t ungrouped_lines_ = 0;
  Group silent_;
  Group incomplete_;
};

}  // namespace gputriage
