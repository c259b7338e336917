#include "fact_table.h"

namespace gputriage {
namespace {

TEST(SmiTable, ReadsEachGpuAndItsProcesses) {
  expect_fact_rows(
      R"(| NVIDIA-SMI 535.161.07             Driver Version: 535.161.07   CUDA Version: 12.2     |
|=========================================+======================+======================|
|   0  NVIDIA A30                     On  | 00000000:17:00.0 Off |                    3 |
| N/A   38C    P0              31W / 165W |    912MiB / 24576MiB |     12%   E. Process |
|                                         |                      |             Disabled |
+-----------------------------------------+----------------------+----------------------+
|   1  NVIDIA A30                     On  | 00000000:CA:00.0 N/A |                 ERR! |
|ERR!  ERR! ERR!               N/A /  N/A |      0MiB / 24576MiB |     N/A      Default |
+-----------------------------------------+----------------------+----------------------+

| Processes:                                                                            |
|    0   N/A  N/A     20417      C   python serve.py                             900MiB |
)",
      {{"driver version source", "535.161.07,smi"},
       {"cuda version source", "12.2,driver"},
       {"gpu index device family", "0,0000:17:00.0,ampere; 1,0000:ca:00.0,ampere"},
       {"smi_gpu index temperature power_limit memory_used utilization compute_mode mig",
        "0,38,165,912,12,exclusive,off; 1,-,-,0,-,default,-"},
       {"ecc_errors index severity errors", "0,uncorrectable,3"},
       {"smi_error index text items", "1,ERR!,ecc fan temperature performance"},
       {"smi_process device pid process memory", "0000:17:00.0,20417,python serve.py,900"}});
}

TEST(SmiTable, SurvivesLostSpacesAndACutRow) {
  expect_fact_rows(
      "| 0 GeForce GTX 1070 Off | 0000:02:00.0 On | N/A |\n"
      "| 30% 45C P8 ERR! / 151W | 301MiB / 8113MiB | 1% Default |\n"
      "| 1 GeForce GTX 1070 Off | 0000:03:00.0 Off | N/A |\n",
      {{"smi_gpu index name display", "0,GeForce GTX 1070,on; 1,GeForce GTX 1070,off"},
       {"smi_error index items", "0,power"}});
}

TEST(SmiQuery, PlacesValuesByHeadingWithoutIndentation) {
  expect_fact_rows(
      "Attached GPUs : 4\nGPU 00000000:2F:00.0\nProduct Name : NVIDIA H100 PCIe\n"
      "GPU Recovery Action : Drain and Reset\nPCIe Generation\nMax : 5\nCurrent : 4\n"
      "Link Width\nMax : 16x\nCurrent : 8x\nUtilization\nGpu : 71 %\n"
      "ECC Mode\nCurrent : Enabled\nPending : Enabled\n"
      "ECC Errors\nVolatile\nDRAM Correctable : 0\nSRAM Uncorrectable Parity : 2\n"
      "Aggregate\nDRAM Correctable : 19\n"
      "Remapped Rows\nUncorrectable Error : 1\nPending : Yes\nRemapping Failure Occurred : No\n"
      "Temperature\nGPU Current Temp : 86 C\nGPU T.Limit Temp : 1 C\n"
      "GPU Slowdown T.Limit Temp : -2 C\nFabric\nState : In Progress\nStatus : N/A\n",
      {{"gpu_count value", "4"},
       {"pcie_link device generation width narrow busy", "0000:2f:00.0,4,8,yes,yes"},
       {"ecc_errors period severity memory errors",
        "aggregate,correctable,dram,19; volatile,uncorrectable,sram,2"},
       {"memory_repair item value", "remap_pending,yes; remapped_uncorrectable,1"},
       {"recovery_action action", "Drain and Reset"},
       {"gpu_temperature celsius margin", "86,3"},
       {"fabric_state state status", "In Progress,-"}});
}

TEST(SmiQuery, CountsOldEccLinesOnce) {
  expect_fact_rows(
      "    Volatile\n        Double Bit\n            Device Memory : 2\n"
      "            L2 Cache      : 0\n            Total         : 2\n"
      "    Retired Pages\n        Double Bit ECC : 1\n        Pending        : Yes\n",
      {{"ecc_errors severity memory errors", "uncorrectable,dram,2"},
       {"memory_repair item", "retired_double_bit; retirement_pending"}});
}

TEST(SmiQuery, ReadsXml) {
  expect_fact_rows(
      R"(<nvidia_smi_log>
	<driver_version>550.54.15</driver_version>
	<gpu id="00000000:81:00.0">
		<product_name>NVIDIA L4</product_name>
		<link_widths>
			<max_link_width>16x</max_link_width>
			<current_link_width>16x</current_link_width>
		</link_widths>
		<clocks_event_reasons>
			<clocks_event_reason_gpu_idle>Active</clocks_event_reason_gpu_idle>
			<clocks_event_reason_hw_thermal_slowdown>Active</clocks_event_reason_hw_thermal_slowdown>
		</clocks_event_reasons>
		<remapped_rows>
			<remapped_row_failure>Yes</remapped_row_failure>
)",
      {{"driver version", "550.54.15"},
       {"gpu device name", "0000:81:00.0,NVIDIA L4"},
       {"pcie_link width narrow", "16,no"},
       {"clock_event device reason", "0000:81:00.0,hw_thermal"},
       {"memory_repair item", "remap_failed"}});
}

TEST(SmiQuery, LeavesOtherListsAlone) {
  expect_fact_rows("System Information\n\tProduct Name: PowerEdge R750\nDriver Version : 2.14.1\n",
                   {{"gpu name", ""}, {"driver version", ""}});
}

TEST(SmiCsv, TakesColumnsFromTheHeaderOrTheCommand) {
  expect_fact_rows(
      "name, pci.bus_id, ecc.errors.uncorrected.volatile.total, temperature.gpu\n"
      "NVIDIA A10, 00000000:31:00.0, 0, 44\nNVIDIA A10, 00000000:4B:00.0, 6, [GPU is lost]\n"
      "$ nvidia-smi --query-gpu=index,remapped_rows.pending --format=csv,noheader\n0, 0\n1, 1\n",
      {{"ecc_errors device errors", "0000:4b:00.0,6"},
       {"smi_error device text", "0000:4b:00.0,GPU is lost"},
       {"memory_repair index item value", "1,remap_pending,yes"}});
}

TEST(SmiLinks, ReadsTopologyAndNvlink) {
  expect_fact_rows(
      "\tGPU0\tGPU1\tGPU2\tNIC0\tCPU Affinity\nGPU0\t X \tNV4\tSYS\tPIX\t0-15\n"
      "GPU1\tNV4\t X \tSYS\tPIX\t0-15\n\n \tGPU0\tGPU1\n GPU0\tX\tCNS\n GPU1\tCNS\tX\n",
      {{"gpu_pair link", "NV; SYS"},
       {"gpu_count value", "2; 3"},
       {"peer_status offered status", "no,CNS"}});
  expect_fact_rows(
      "GPU 0: NVIDIA A100-SXM4-40GB (UUID: GPU-11111111-2222-3333-4444-555555555555)\n"
      "\t Link 0: 25 GB/s\n\t Link 1: <inactive>\n\t Link 1: CRC Errors: 412\n"
      "\t Link 2: Replay Errors: 0\n",
      {{"gpu index nvswitch", "0,yes"},
       {"nvlink_state link state", "0,active; 1,inactive"},
       {"nvlink_errors link counter errors", "1,crc errors,412"}});
}

TEST(Dcgm, JoinsWrappedCells) {
  expect_fact_rows(
      "| Persistence Mode          | Pass                                           |\n"
      "| Page Retirement/Row Remap | Fail                                           |\n"
      "| Error                     | GPU 6 has uncorrectable memory errors and row  |\n"
      "|                           |  remappings are pending                        |\n"
      "| PCIe                      | Pass - GPUs: 0, 1                              |\n"
      "|                           | Fail - GPU: 2                                  |\n"
      "| Warning                   | GPU 2 Detected more than 8 PCIe replays per m  |\n"
      "|                           | inute                                          |\n"
      "| Memtest                   | Fail - GPU: 1                                  |\n",
      {{"dcgm_result index test result text",
        "1,memtest,fail,-; 2,pcie,fail,GPU 2 Detected more than 8 PCIe replays per minute; "
        "6,page retirement/row remap,fail,"
        "GPU 6 has uncorrectable memory errors and row remappings are pending"}});
  expect_fact_rows("| unit tests | Fail |\n| Warning | disk is nearly full |\n",
                   {{"dcgm_result test", ""}});
}

}  // namespace
}  // namespace gputriage
