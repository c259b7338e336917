// Who else uses a GPU. NVML sees other users' and other containers' processes; /proc does not.
#pragma once

namespace probe {

struct Occupancy {
  int processes = -1;  // -1: unknown
  bool display = false;
  char uuid[96] = "unknown";
};

Occupancy occupancy_of(const char* pci_address);

}  // namespace probe
