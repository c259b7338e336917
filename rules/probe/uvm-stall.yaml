format: 1
extends: driver.uvm-stall
rules:
  - id: probe-stalls-in-uvm
    confidence: confirmed
    says: The probe's {step.stage} stage stalls in {thread.call}, a call into nvidia-uvm.
    when:
      - {fact: probe_step, as: step, outcome: hung, shows: the deadline passed}
      - {fact: stuck_thread, as: thread, file: /dev/nvidia-uvm, near: step, lines: 600, shows: the worker is in this call}
    examples:
      hit:
        - |
          probe/1 context 0000:0b:00.0: hung: no answer from cuCtxCreate within 30 s
          sample/1 thread 5120 of 5120: unmoved for 0.8 s, state D, 0 user and 0 system ticks, wchan rwsem_down_write_slowpath, call ioctl 0x19 (UVM_REGISTER_GPU_VASPACE) on /dev/nvidia-uvm
      miss:
        - |
          probe/1 context 0000:0b:00.0: paused: no answer from cuCtxCreate within 30 s
          sample/1 thread 5120 of 5120: stopped for 0.8 s, state T, 0 user and 0 system ticks, wchan do_signal_stop, call ioctl 0x19 (UVM_REGISTER_GPU_VASPACE) on /dev/nvidia-uvm
  # UVM waits for the GPU in a loop that never sleeps and ignores signals. The kernel does not show
  # the call of a thread that runs.
  - id: probe-spins-unkillably
    confidence: confirmed
    says: The probe's {step.stage} stage spins in the kernel and cannot be killed, as a wait in nvidia-uvm does.
    when:
      - {fact: probe_step, as: step, stage: [context, peer-enable], outcome: hung, shows: the deadline passed}
      - {fact: probe_survivor, as: worker, shows: a kill does not end it}
      - {fact: stuck_thread, pid: $worker.pid, state: R, shows: all its time is spent in the kernel}
    examples:
      hit:
        - |
          probe/1 context 0000:0b:00.0: hung: no answer from cuCtxCreate within 30 s
          sample/1 thread 5120 of 5120: unmoved for 0.8 s, state R, 0 user and 75 system ticks, wchan none, call unseen
          probe/1 worker survives: pid 5120 is still there 10 s after the kill, so a reboot is needed
      miss:
        - |
          probe/1 context 0000:0b:00.0: hung: no answer from cuCtxCreate within 30 s
          sample/1 thread 5120 of 5120: unmoved for 0.8 s, state R, 0 user and 75 system ticks, wchan none, call unseen
          probe/1 worker ended: the kill worked, so no reboot is needed on its account
  - id: sampled-in-uvm
    confidence: likely
    says: Process {thread.pid} stayed in {thread.call}, a call into nvidia-uvm, for all of {thread.seconds} s.
    when:
      - {fact: stuck_thread, as: thread, file: /dev/nvidia-uvm, shows: the call does not return}
    examples:
      hit: ['sample/1 thread 9014 of 9001: unmoved for 10.1 s, state D, 0 user and 0 system ticks, wchan uvm_api_enable_peer_access, call ioctl 0x1d (UVM_ENABLE_PEER_ACCESS) on /dev/nvidia-uvm']
      miss: ['sample/1 thread 9014 of 9001: working for 0.8 s, state D, 41 user and 12 system ticks, wchan none, call ioctl 0x21 (UVM_MAP_EXTERNAL_ALLOCATION) on /dev/nvidia-uvm']
  - id: sampled-spinning-after-kill
    confidence: likely
    says: Process {thread.pid} has been killed and still spins in the kernel, as a wait in nvidia-uvm does.
    when:
      - {fact: stuck_thread, as: thread, state: R, killed: {known: true}, shows: it outlives the kill}
      - {fact: gpu_holder, pid: $thread.pid, nodes: {has: /dev/nvidia-uvm}}
    examples:
      hit:
        - |
          sample/1 process 9001 (python3) holds /dev/nvidia-uvm /dev/nvidia0 /dev/nvidiactl
          sample/1 thread 9001 of 9001: unmoved for 10.1 s, state R, 0 user and 1008 system ticks, wchan none, call unseen, outlives kill
      miss: ['sample/1 thread 9001 of 9001: unmoved for 10.1 s, state R, 0 user and 1008 system ticks, wchan none, call unseen, outlives kill']
  - id: sampled-spinning
    confidence: lead
    says: Process {thread.pid} ran only kernel code for {thread.seconds} s, as a wait in nvidia-uvm does. Pinning very much memory looks the same.
    when:
      - {fact: stuck_thread, as: thread, state: R, shows: all its time is spent in the kernel}
      - {fact: gpu_holder, pid: $thread.pid, nodes: {has: /dev/nvidia-uvm}}
    examples:
      hit:
        - |
          sample/1 process 9001 (python3) holds /dev/nvidia-uvm /dev/nvidia0 /dev/nvidiactl
          sample/1 thread 9001 of 9001: unmoved for 10.1 s, state R, 0 user and 1008 system ticks, wchan none, call unseen
      miss:
        - |
          sample/1 process 9001 (python3) holds /dev/nvidia-uvm /dev/nvidia0 /dev/nvidiactl
          sample/1 thread 9020 of 9001: unmoved for 10.1 s, state D, 0 user and 0 system ticks, wchan rpc_wait_bit_killable, call read
