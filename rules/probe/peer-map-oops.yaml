format: 1
extends: driver.peer-map-oops
rules:
  - id: probe-crashes-mapping-peer
    confidence: confirmed
    says: The kernel crashed in nv_dma_map_peer during the probe's {step.step}.
    when:
      - {fact: probe_step, as: step, outcome: [crashed, hung], shows: the step never ended}
      - {fact: kernel_trace, type: [oops, panic], function: nv_dma_map_peer, section: $step.step, shows: the kernel crashed meanwhile}
    examples:
      hit:
        - |
          probe/1 kernel log during peer-enable 0000:02:00.0 -> 0000:03:00.0
          [  212.660127] BUG: unable to handle kernel NULL pointer dereference at 0000000000000040
          [  212.660133] Oops: 0000 [#1] SMP PTI
          [  212.660310] RIP: 0010:nv_dma_map_peer+0xc4/0x150 [nvidia]
          probe/1 peer-enable 0000:02:00.0 -> 0000:03:00.0: crashed: the worker died of signal 9 in cuCtxEnablePeerAccess
      miss:
        - 'probe/1 peer-enable 0000:02:00.0 -> 0000:03:00.0: crashed: the worker died of signal 9 in cuCtxEnablePeerAccess'
