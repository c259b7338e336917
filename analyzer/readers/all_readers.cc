#include "readers/inventory/inventory_readers.h"
#include "readers/reader.h"
#include "readers/xid_reader.h"

namespace gputriage {

const std::vector<ReaderKind>& all_readers() {
  static const std::vector<ReaderKind> kReaders{
      xid_reader(),          smi_table_reader(),    smi_query_reader(),
      smi_csv_reader(),      smi_topology_reader(), smi_nvlink_reader(),
      lspci_reader(),        setpci_reader(),       bar_assignment_reader(),
      speed_matrix_reader(), nccl_tests_reader(),   dcgm_reader(),
  };
  return kReaders;
}

}  // namespace gputriage
