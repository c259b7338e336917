#include <re2/re2.h>
#include <re2/set.h>

#include <stdexcept>

#include "scan/literal_finder.h"
#include "scan/text_lines.h"

namespace gputriage {
namespace {

class SetSearch : public LiteralFinder::Search {
 public:
  explicit SetSearch(const RE2::Set& set) : set_(set) {}

  void find(std::string_view text, std::vector<LiteralHit>& hits) override {
    hits.clear();
    for (size_t begin = 0; begin < text.size();) {
      const size_t end = line_end(text, begin, true);
      RE2::Set::ErrorInfo error{};
      set_.Match(re2::StringPiece(text.data() + begin, end - begin), &found_, &error);
      if (error.kind != RE2::Set::kNoError) throw std::runtime_error("the literal scan failed");
      for (const int literal : found_) {
        hits.push_back({static_cast<uint32_t>(begin), static_cast<uint32_t>(literal)});
      }
      begin = end + 1;
    }
  }

 private:
  const RE2::Set& set_;
  std::vector<int> found_;
};

class SetFinder : public LiteralFinder {
 public:
  explicit SetFinder(const std::vector<Literal>& literals) : set_(options(), RE2::UNANCHORED) {
    for (const Literal& literal : literals) {
      set_.Add((literal.ignore_case ? "(?i)" : "") + RE2::QuoteMeta(literal.text), nullptr);
    }
    if (!set_.Compile()) throw std::runtime_error("cannot compile the rules' literals");
  }

  std::unique_ptr<Search> new_search() const override { return std::make_unique<SetSearch>(set_); }

 private:
  static RE2::Options options() {
    RE2::Options bytes(RE2::Latin1);
    bytes.set_max_mem(int64_t{24} << 20);
    return bytes;
  }

  RE2::Set set_;
};

}  // namespace

std::unique_ptr<LiteralFinder> portable_finder(const std::vector<Literal>& literals) {
  return std::make_unique<SetFinder>(literals);
}

}  // namespace gputriage
