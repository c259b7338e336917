// The table that plain `nvidia-smi` prints. Column widths differ between releases and are lost in
// pastes, so rows are told apart by what their cells hold.
#include <map>

#include "readers/inventory/inventory_readers.h"
#include "readers/inventory/smi_record.h"
#include "readers/inventory/words.h"

namespace gputriage {
namespace {

// The cells between the bars, whether or not the outer ones survived.
std::vector<std::string_view> smi_cells(std::string_view row) {
  consume(row, "|");
  if (row.ends_with('|')) row.remove_suffix(1);
  std::vector<std::string_view> cells = split(row, '|');
  for (std::string_view& cell : cells) cell = trim(cell);
  return cells;
}

// The text from one word of a line to a later one.
std::string_view smi_words_between(std::string_view first, std::string_view last) {
  return {first.begin(), last.end()};
}

class SmiTableReader : public Reader {
 public:
  Want read(const Line& line, Reading& reading) override {
    const std::string_view row = line.body();
    const std::vector<std::string_view> cells = smi_cells(row);
    const bool readings_follow = row_ == Row::kName;
    if (cells.size() == 3 && read_name_row(cells, reading)) {
      row_ = Row::kName;
    } else if (cells.size() == 3 && read_readings(cells, readings_follow, reading)) {
      row_ = Row::kReadings;
    } else if (cells.size() == 3 && row_ == Row::kReadings && cells[0].empty()) {
      record_.measure("mig", cells[2], reading);
    } else if (!row.empty()) {
      row_ = Row::kOther;
      record_.flush(reading);
      if (cells.size() == 1) read_process(cells[0], reading);
    }
    const bool framed = row.starts_with('|') || row.starts_with("+-") || row.ends_with('|');
    strangers_ = framed ? 0 : strangers_ + 1;
    if (strangers_ <= kLongestGap) return Want::kNextLine;
    record_.flush(reading);
    return Want::kWakeWords;
  }

  void finish(Reading& reading) override { record_.flush(reading); }

 private:
  enum class Row { kOther, kName, kReadings };
  static constexpr int kLongestGap = 3;
  static constexpr size_t kMostGpus = 256;

  // "0  Tesla K40m  On | 0000:04:00.0  Off | 0"
  bool read_name_row(const std::vector<std::string_view>& cells, Reading& reading) {
    std::vector<std::string_view> words = split_words(cells[0]);
    const std::vector<std::string_view> bus = split_words(cells[1]);
    if (words.size() < 2 || !is_whole_number(words[0]) || bus.empty()) return false;
    if (!listed_address(bus[0])) return false;
    record_.flush(reading);
    reading.saw_format("nvidia-smi");
    record_.identify(bus[0], words[0], reading);
    if (devices_.size() < kMostGpus) devices_[std::string(words[0])] = bus[0];
    if (words.size() > 2 && is_one_of(words.back(), {"On", "Off", "N/A", "ERR!", "TCC", "WDDM"})) {
      record_.measure("persistence", words.back(), reading);
      words.pop_back();
    }
    record_.measure("name", smi_words_between(words[1], words.back()), reading);
    if (bus.size() > 1) record_.measure("display", bus[1], reading);
    record_.count_ecc("volatile", "uncorrectable", "unknown", cells[2], reading);
    if (cells[2] == "Off") record_.measure("ecc", cells[2], reading);
    return true;
  }

  // "34%  33C  P8  32W / 550W | 1897MiB / 24564MiB | 4%  Default"
  bool read_readings(const std::vector<std::string_view>& cells, bool named, Reading& reading) {
    const std::vector<std::string_view> words = split_words(cells[0]);
    if (words.size() < 4 || !contains(cells[0], "/")) return false;
    const bool has_temperature = words[1].ends_with('C') || is_one_of(words[1], {"ERR!", "N/A"});
    if (!has_temperature || !(named || contains(cells[1], "MiB"))) return false;
    if (!named) record_.flush(reading);
    record_.measure("fan", words[0], reading);
    record_.measure("temperature", words[1], reading);
    record_.measure("performance", words[2], reading);
    record_.measure("power", words[3], reading);
    record_.measure("power_limit", words.back(), reading);
    // The oldest tables put a percentage before the memory.
    const std::vector<std::string_view> used = split_words(before(cells[1], "/"));
    if (!used.empty()) record_.measure("memory_used", used.back(), reading);
    record_.measure("memory_total", trim(after(cells[1], "/")), reading);
    record_.measure("utilization", before(cells[2], " "), reading);
    record_.measure("compute_mode", trim(after(cells[2], " ")), reading);
    return true;
  }

  // "0  N/A  N/A  4242  C  python  900MiB", in older releases without the MIG columns.
  void read_process(std::string_view cell, Reading& reading) {
    const std::vector<std::string_view> words = split_words(cell);
    if (words.size() < 5 || !is_whole_number(words[0])) return;
    const size_t type = words.size() >= 7 && words[4].size() <= 3 ? 4 : 2;
    if (!is_one_of(words[type], {"C", "G", "C+G", "M+C"})) return;
    const auto device = devices_.find(std::string(words[0]));
    const std::string_view name = smi_words_between(words[type + 1], words[words.size() - 2]);
    reading.emit("smi_process",
                 {{"device", device == devices_.end() ? std::string_view() : device->second},
                  {"index", words[0]},
                  {"pid", words[type - 1]},
                  {"type", words[type]},
                  {"process", name},
                  {"memory", digits_after(words.back(), "")}},
                 name);
  }

  SmiRecord record_;
  Row row_ = Row::kOther;
  int strangers_ = 0;
  std::map<std::string, std::string> devices_;  // by index
};

}  // namespace

ReaderKind smi_table_reader() {
  return {"nvidia-smi",
          {"Bus-Id", "| 0000", "|   0000", "|  0000", "MiB / ", "MiB |"},
          make_reader<SmiTableReader>};
}

}  // namespace gputriage
