// The ways in which the stand-in driver can be sick.
//
//   a number   is returned as the status
//   hang       never returns; stall: the same inside ioctl 0x19 on $STAND_IN_ROOT/dev/nvidia-uvm
//   stop       stops the process, as a debugger would; crash: kills it
//   zero, flip, swap, stale, overrun, lose   spoil the data
//
// A fault that ends in "!" first appends $STAND_IN_KERNEL_SAYS to $STAND_IN_ROOT/dev/kmsg. Each
// spot that is passed is appended to $STAND_IN_ROOT/calls, with the worker's pid.
#pragma once

#include <cstddef>
#include <string>

#include "pattern.h"

namespace stand_in {

// Without its "!".
std::string fault_at(const std::string& spot);

// Does what is planned for `spot`, to the `count` words at `data`. Returns the status.
int strike(const std::string& spot, probe::Word* data = nullptr, size_t count = 0);

}  // namespace stand_in
