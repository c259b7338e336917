#include <hs/hs.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "scan/literal_finder.h"

namespace gputriage {
namespace {

using Database = std::unique_ptr<hs_database_t, decltype(&hs_free_database)>;

class VectorscanSearch : public LiteralFinder::Search {
 public:
  explicit VectorscanSearch(const hs_database_t* database) : database_(database) {
    hs_scratch_t* scratch = nullptr;
    if (hs_alloc_scratch(database, &scratch) != HS_SUCCESS) throw std::bad_alloc();
    scratch_.reset(scratch);
  }

  void find(std::string_view text, std::vector<LiteralHit>& hits) override {
    hits.clear();
    if (text.empty()) return;
    const auto note = [](unsigned id, unsigned long long, unsigned long long end, unsigned,
                         void* list) {
      static_cast<std::vector<LiteralHit>*>(list)->push_back({static_cast<uint32_t>(end - 1), id});
      return 0;
    };
    if (hs_scan(database_, text.data(), text.size(), 0, scratch_.get(), note, &hits) !=
        HS_SUCCESS) {
      throw std::runtime_error("the literal scan failed");
    }
    if (!std::ranges::is_sorted(hits, {}, &LiteralHit::at)) std::ranges::sort(hits);
  }

 private:
  const hs_database_t* database_;
  std::unique_ptr<hs_scratch_t, decltype(&hs_free_scratch)> scratch_{nullptr, hs_free_scratch};
};

class VectorscanFinder : public LiteralFinder {
 public:
  explicit VectorscanFinder(hs_database_t* database) : database_(database, hs_free_database) {}
  std::unique_ptr<Search> new_search() const override {
    return std::make_unique<VectorscanSearch>(database_.get());
  }

 private:
  Database database_;
};

}  // namespace

std::string compile_literals(const std::vector<Literal>& literals) {
  if (hs_valid_platform() != HS_SUCCESS) return {};
  std::vector<const char*> texts;
  std::vector<size_t> lengths;
  std::vector<unsigned> flags;
  for (const Literal& literal : literals) {
    texts.push_back(literal.text.data());
    lengths.push_back(literal.text.size());
    flags.push_back(literal.ignore_case ? HS_FLAG_CASELESS : 0);
  }
  std::vector<unsigned> ids(literals.size());
  std::iota(ids.begin(), ids.end(), 0);

  const hs_platform_info_t any_cpu{.tune = HS_TUNE_FAMILY_GENERIC, .cpu_features = 0};
  hs_database_t* compiled = nullptr;
  hs_compile_error_t* error = nullptr;
  if (hs_compile_lit_multi(texts.data(), flags.data(), ids.data(), lengths.data(), ids.size(),
                           HS_MODE_BLOCK, &any_cpu, &compiled, &error) != HS_SUCCESS) {
    const std::string message = error->message;
    hs_free_compile_error(error);
    throw std::runtime_error("cannot compile the rules' literals: " + message);
  }
  const Database database(compiled, hs_free_database);
  char* bytes = nullptr;
  size_t size = 0;
  if (hs_serialize_database(compiled, &bytes, &size) != HS_SUCCESS) throw std::bad_alloc();
  const std::unique_ptr<char, decltype(&std::free)> owned(bytes, std::free);
  return {bytes, size};
}

std::unique_ptr<LiteralFinder> vectorscan_finder(std::string_view database) {
  hs_database_t* loaded = nullptr;
  if (database.empty() || hs_valid_platform() != HS_SUCCESS ||
      hs_deserialize_database(database.data(), database.size(), &loaded) != HS_SUCCESS) {
    return nullptr;
  }
  return std::make_unique<VectorscanFinder>(loaded);
}

}  // namespace gputriage
