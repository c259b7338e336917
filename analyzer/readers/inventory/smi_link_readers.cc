// How the GPUs are connected: the matrices of `nvidia-smi topo`, and `nvidia-smi nvlink`.
#include "readers/inventory/inventory_readers.h"
#include "readers/inventory/words.h"

namespace gputriage {
namespace {

// "3" of "GPU3"; empty for any other word.
std::string_view topology_gpu_index(std::string_view word) {
  return consume(word, "GPU") && is_whole_number(word) ? word : std::string_view();
}

class SmiTopologyReader : public Reader {
 public:
  Want read(const Line& line, Reading& reading) override {
    const std::vector<std::string_view> words = split_words(line.body());
    if (words.size() < 2 || topology_gpu_index(words[0]).empty()) {
      columns_ = 0;
      return Want::kWakeWords;
    }
    if (words[1] == "GPU1") {
      columns_ = std::count_if(words.begin(), words.end(),
                               [](auto word) { return !topology_gpu_index(word).empty(); });
      return Want::kNextLine;
    }
    if (words[0] == "GPU0" && words[1] == "X" && columns_ > 0) {
      reading.saw_format("nvidia-smi topo");
      reading.emit("gpu_count", {{"value", std::to_string(columns_)}, {"source", "smi"}});
    }
    for (size_t column = 0; column < columns_ && column + 1 < words.size(); ++column) {
      read_cell(words[column + 1], topology_gpu_index(words[0]), std::to_string(column), reading);
    }
    return columns_ > 0 ? Want::kNextLine : Want::kWakeWords;
  }

 private:
  static void read_cell(std::string_view cell, std::string_view from, std::string_view to,
                        Reading& reading) {
    if (is_one_of(cell, {"OK", "CNS", "GNS", "TNS", "NS", "DR"})) {
      reading.emit("peer_status",
                   {{"offered", yes_or_no(cell == "OK")},
                    {"status", cell},
                    {"from", from},
                    {"to", to},
                    {"source", "smi"}},
                   cell);
    } else if (cell.starts_with("NV") ||
               is_one_of(cell, {"PIX", "PXB", "PHB", "NODE", "SYS", "SOC"})) {
      const std::string_view link = cell.starts_with("NV") ? "NV" : cell == "SOC" ? "SYS" : cell;
      reading.emit("gpu_pair", {{"link", link}, {"from", from}, {"to", to}}, cell);
    }
  }

  size_t columns_ = 0;
};

class SmiNvlinkReader : public Reader {
 public:
  Want read(const Line& line, Reading& reading) override {
    std::string_view body = line.body();
    if (body.starts_with("GPU ") && contains(body, " (UUID: ")) {
      index_ = digits_after(body, "GPU ");
      name_ = before(after(body, ": "), " (UUID: ");
      return Want::kNextLine;
    }
    if (contains(body, "all links are inActive")) {
      state("", "all_inactive", "all links are inActive", line, reading);
      return Want::kNextLine;
    }
    if (consume(body, "Link ")) {
      const std::string_view link = consume_while(body, is_digit);
      if (!link.empty() && consume(body, ": ")) read_link(link, body, line, reading);
      return Want::kNextLine;
    }
    if (body.empty() && !index_.empty()) return Want::kNextLine;
    index_.clear();
    name_.clear();
    return Want::kWakeWords;
  }

 private:
  void read_link(std::string_view link, std::string_view rest, const Line& line, Reading& reading) {
    const std::string_view label = before(rest, ":");
    const std::string_view count = trim(after(rest, ":"));
    if (rest == "<inactive>") {
      state(link, "inactive", rest, line, reading);
    } else if (rest.ends_with(" GB/s")) {
      state(link, "active", rest, line, reading);
    } else if (label.ends_with("Errors") && parse_unsigned(count).value_or(0) > 0) {
      reading.emit(
          "nvlink_errors",
          {{"index", index_}, {"link", link}, {"counter", lower_case(label)}, {"errors", count}},
          rest);
    }
  }

  void state(std::string_view link, std::string_view state, std::string_view shown,
             const Line& line, Reading& reading) {
    reading.saw_format("nvidia-smi nvlink");
    reading.emit("nvlink_state",
                 {{"index", index_}, {"name", name_}, {"link", link}, {"state", state}},
                 line.message.substr(line.message.find(shown), shown.size()));
  }

  std::string index_;
  std::string name_;
};

}  // namespace

ReaderKind smi_topology_reader() {
  return {"nvidia-smi topo",
          {"GPU0\tGPU1", "GPU0 GPU1", "GPU0  ", "GPU0 \t", "GPU0\t ", "GPU0\t\t"},
          make_reader<SmiTopologyReader>};
}

ReaderKind smi_nvlink_reader() {
  return {"nvidia-smi nvlink",
          {" (UUID: ", ": <inactive>", "all links are inActive",
           "Replay Errors: ", "Recovery Errors: ", "CRC Errors: "},
          make_reader<SmiNvlinkReader>};
}

}  // namespace gputriage
