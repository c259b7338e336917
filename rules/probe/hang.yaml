format: 1
extends: driver.hang
rules:
  - id: probe-stalls-in-driver
    confidence: confirmed
    says: The probe's {step.stage} stage is stuck inside the driver.
    when:
      - {fact: probe_step, as: step, outcome: hung, shows: the deadline passed}
      - any:
          - {fact: stuck_thread, file: {lacks: uvm}, near: step, lines: 600, shows: the worker is in this call}
          - {fact: probe_survivor, shows: a kill does not end it}
    examples:
      hit:
        - |
          probe/1 driver: hung: no answer from cuInit within 120 s
          sample/1 thread 733 of 733: unmoved for 0.8 s, state D, 0 user and 0 system ticks, wchan os_acquire_rwlock_write, call ioctl 0x462b (NV_ESC_RM_ALLOC) on /dev/nvidiactl
      miss:
        - |
          probe/1 driver: hung: no answer from cuInit within 120 s
          sample/1 thread 733 of 733: idle for 0.8 s, state S, 0 user and 0 system ticks, wchan futex_wait, call futex
  - id: sampled-in-driver
    confidence: likely
    says: Process {thread.pid} stayed in {thread.call} on {thread.file} for all of {thread.seconds} s.
    when:
      - {fact: stuck_thread, as: thread, file: {lacks: uvm}, shows: the call does not return}
    examples:
      hit: ['sample/1 thread 2210 of 2210: unmoved for 10.0 s, state D, 0 user and 0 system ticks, wchan os_acquire_mutex, call ioctl 0x462a (NV_ESC_RM_CONTROL) on /dev/nvidiactl']
      miss: ['sample/1 thread 2210 of 2210: unmoved for 10.0 s, state D, 0 user and 0 system ticks, wchan folio_wait_bit_common, call read']
  - id: probe-deadline-passes
    confidence: lead
    says: The probe's {step.stage} stage got {step.detail}, but its worker was not seen inside the kernel's driver.
    when:
      - {fact: probe_step, as: step, outcome: hung, shows: the deadline passed}
    examples:
      hit: ['probe/1 kernel 0000:0b:00.0: hung: no answer from cuLaunchKernel within 30 s']
      miss: ['probe/1 kernel 0000:0b:00.0: paused: no answer from cuLaunchKernel within 30 s']
  - id: probe-froze-machine
    confidence: lead
    says: The machine went down while an earlier probe ran {freeze.step}.
    when:
      - {fact: probe_freeze, as: freeze, stage: {not: [peer-enable, peer-copy, peer-kernel]}, shows: this step never ended}
    examples:
      hit: ['probe/1 earlier run: context 0000:0b:00.0 never ended; the machine has restarted since']
      miss: ['probe/1 earlier run: context 0000:0b:00.0 never ended; in this boot']
  - id: collection-hangs
    confidence: lead
    says: There was no answer to {read.what} within {read.seconds} s.
    when:
      - {fact: read_hung, as: read, what: {matches: "^nvidia-smi|the driver's files"}, shows: the driver does not answer}
    examples:
      hit: ['collect/1 hung: nvidia-smi -q gave no answer within 15 s']
      miss: ['collect/1 hung: reading the processes gave no answer within 15 s']
