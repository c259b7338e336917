format: 1
cause: p2p.broken
title: Transfers between the GPUs do not work
whose: set-up
priority: 48
explanation: >-
  The driver offers peer access, but copies from one GPU to another hang, deliver wrong data or take
  far longer than copies through host memory. The usual reasons are an IOMMU that translates the
  GPUs' requests, ACS redirection on a bridge between them, and GeForce cards that do not have peer
  access at all. The kernel log and lspci tell these apart. A bandwidth test does not check the data,
  so good figures do not clear a machine.
rules:
  - id: wrong-data
    confidence: evident
    says: '{check.test} sent data from one GPU to another and got different data back.'
    when:
      - {fact: peer_data_wrong, as: check, shows: the data is wrong}
    examples:
      hit:
        - 'Verification error @ element 7: val = nan, ref = 28.000000'
        - '# Out of bounds values : 14 FAILED'
        - "#  size  count  type  redop  root  time  algbw  busbw #wrong\n  4096  1024  float  sum  -1  11.30  0.36  0.36  512"
        - "Running device_to_device_memcpy_read_ce.\n Invalid value when checking the pattern at 0x7f51c0000000"
      miss:
        - '# Out of bounds values : 0 OK'
        - "#  size  count  type  redop  time  algbw  busbw  error\n  4096  1024  float  sum  11.30  0.36  0.36  2e-07"
        - "Running host_to_device_memcpy_ce.\n Invalid value when checking the pattern at 0x7f51c0000000"
  - id: dcgm-wrong-data
    confidence: evident
    says: DCGM wrote from one GPU to another, and the data did not arrive.
    when:
      - {fact: dcgm_result, text: {matches: 'unsuccessfully.*peer-to-peer test', lacks: NVLink}, shows: the peer test failed}
    examples:
      hit: ['GPU 2 was unsuccessfully written to by GPU 3 over PCIe in a peer-to-peer test: mismatch']
      miss: ['GPU 2 was unsuccessfully written to by GPU 3 over NVLink in a peer-to-peer test: mismatch']
  # A healthy peer write takes a few microseconds, and one through the host a few dozen.
  - id: huge-latency
    confidence: evident
    says: A peer write from GPU {copy.from} to GPU {copy.to} takes {copy.value} microseconds, where a few are normal.
    when:
      - {fact: peer_latency, as: copy, value: {ge: 1000}, shows: the slowest pair}
    examples:
      hit:
        - |
          P2P=Enabled Latency (P2P Writes) Matrix (us)
             GPU     0      1
               0   1.62 31877.20
               1 31876.94   1.58
      miss:
        - |
          P2P=Enabled Latency (P2P Writes) Matrix (us)
             GPU     0      1
               0   1.62  18.20
               1  17.94   1.58
  - id: slower-than-through-host
    confidence: evident
    says: With peer access, GPU {copy.from} copies to GPU {copy.to} at {copy.value} GB/s; without it, at {copy.baseline}.
    when:
      - {fact: peer_bandwidth, as: copy, percent: {le: 30}, shows: the slowest pair}
    examples:
      hit:
        - |
          Unidirectional P2P=Disabled Bandwidth Matrix (GB/s)
             D\D     0      1
               0 541.10  11.32
               1  11.40 540.87
          Unidirectional P2P=Enabled Bandwidth (P2P Writes) Matrix (GB/s)
             D\D     0      1
               0 541.10   0.74
               1   0.71 540.87
      miss:
        # As slow without peer access: a narrow link, not the peer path.
        - |
          Unidirectional P2P=Disabled Bandwidth Matrix (GB/s)
             D\D     0      1
               0 541.10   0.79
               1   0.78 540.87
          Unidirectional P2P=Enabled Bandwidth (P2P Writes) Matrix (GB/s)
             D\D     0      1
               0 541.10   0.74
               1   0.71 540.87
  - id: crawling
    confidence: likely
    says: GPU {copy.from} copies to GPU {copy.to} at only {copy.value} GB/s.
    when:
      - {fact: peer_bandwidth, as: copy, value: {lt: 1}, baseline: {known: false}, shows: the slowest pair}
      - {unless: pcie_link, width: {le: 2}}
    examples:
      hit: ['cudaMemcpyPeer / cudaMemcpy between GPU0 and GPU1: 0.04GB/s']
      miss: ['cudaMemcpyPeer / cudaMemcpy between GPU0 and GPU1: 9.61GB/s']
  - id: slow
    confidence: lead
    says: GPU {copy.from} copies to GPU {copy.to} at {copy.value} GB/s, which is slow unless one of them has a narrow link.
    when:
      - {fact: peer_bandwidth, as: copy, value: {lt: 3}, baseline: {known: false}, shows: the slowest pair}
    examples:
      hit:
        - |
          memcpy CE GPU(row) -> GPU(column) bandwidth (GB/s)
                     0         1
           0       N/A      1.93
           1      1.88       N/A
      miss:
        - |
          memcpy CE GPU(row) -> GPU(column) bandwidth (GB/s)
                     0         1
           0      0.00     24.93
           1     24.88      0.00
  - id: slow-collective
    confidence: lead
    says: nccl-tests moves large buffers between this host's GPUs at only {rate.value} GB/s.
    when:
      - {fact: collective_bandwidth, as: rate, value: {lt: 0.5}, shows: the bus bandwidth}
    examples:
      hit:
        - |
          #  Rank  0 Group  0 Pid   5120 on   bench3 device  0 [0x21] NVIDIA A40
          #  Rank  1 Group  0 Pid   5120 on   bench3 device  1 [0x4b] NVIDIA A40
          #       size         count      type   redop    root     time   algbw   busbw #wrong
              67108864      16777216     float     sum      -1  2236962    0.03    0.03      0
      miss:
        - |
          #  Rank  0 Group  0 Pid   5120 on   bench3 device  0 [0x21] NVIDIA A40
          #  Rank  1 Group  0 Pid   5120 on   bench3 device  1 [0x4b] NVIDIA A40
          #       size         count      type   redop    root     time   algbw   busbw #wrong
                   256            64     float     sum      -1     9.12    0.03    0.03      0
  - id: tensor-of-zeros
    confidence: lead
    says: A tensor copied to another GPU reads as zeros; unless it held zeros before, the copy was lost.
    when:
      - {fact: copy_gave_zeros, shows: this copy gives only zeros}
    examples:
      hit: [">>> x.to('cuda:1')\ntensor([0., 0., 0.], device='cuda:1')"]
      miss: [">>> x.to('cuda:1')\ntensor([0., 1., 2.], device='cuda:1')"]
  - id: collective-test-silent
    confidence: lead
    says: The output of nccl-tests ends before its first result, as it does when the first transfer between GPUs hangs.
    when:
      - {fact: collective_test_silent, hosts: one, shows: no result follows this heading}
      - {unless: collective_test_silent, ranks: 1}
    examples:
      hit:
        - |
          #  Rank  0 Group  0 Pid   5120 on   bench3 device  0 [0x21] NVIDIA A40
          #  Rank  1 Group  0 Pid   5120 on   bench3 device  1 [0x4b] NVIDIA A40
          #       size         count      type   redop    root     time   algbw   busbw #wrong
      miss:
        - |
          #  Rank  0 Group  0 Pid   5120 on   bench3 device  0 [0x21] NVIDIA A40
          #  Rank  1 Group  0 Pid   7733 on   bench4 device  0 [0x21] NVIDIA A40
          #       size         count      type   redop    root     time   algbw   busbw #wrong
  - id: peer-test-unfinished
    confidence: lead
    says: The output of simpleP2P ends after it enabled peer access, as it does when the first peer copy hangs.
    when:
      - {fact: peer_test, step: started, shows: the test does not get to its end}
      - {unless: peer_test, step: ended}
      - {unless: [cuda_error, peer_data_wrong]}
    examples:
      hit: ["Enabling peer access between GPU0 and GPU1...\nAllocating buffers (64MB on GPU0, GPU1 and CPU Host)..."]
      miss: ["Enabling peer access between GPU0 and GPU1...\nDisabling peer access..."]
explains:
  - {cause: nccl.timeout, order: any}
rules_out:
  - says: simpleP2P passed, so peer copies work between the first two GPUs that have them
    when: [{fact: peer_test, step: passed}]
notes:
  - says: Results computed across these GPUs may be wrong without any error.
    if: [{it: {confidence: {not: lead}}}]
remedies:
  - action: Let NCCL copy through host memory.
    command: export NCCL_P2P_DISABLE=1
    cost: slower collectives; direct CUDA peer copies are not affected
    undo: unset NCCL_P2P_DISABLE
    workaround: true
    if: [{fact: nccl_used}]
  - action: Until the reason is known, avoid peer traffic by giving each job one GPU.
    command: export CUDA_VISIBLE_DEVICES=0
    cost: one GPU a job
    undo: unset CUDA_VISIBLE_DEVICES
    workaround: true
  - action: Find the reason before changing any setting. Save the kernel log and the bridges' state, and analyse them with this output.
    command: sudo dmesg > dmesg.txt; sudo lspci -vvv > lspci.txt
    cost: none; it needs root on the host
verify:
  - {command: ./simpleP2P, why: 'this program of NVIDIA/cuda-samples checks the data, and should end with "Test passed"'}
  - command: gputriage probe
    why: it copies between each pair of GPUs and checks the data
    if: [{it: {confidence: {not: evident}}}]
next:
  - {command: sudo dmesg > dmesg.txt, why: 'faults of the IOMMU stand in the kernel log, and it shows whether one translates', needs: root on the host}
  - {command: sudo lspci -vvv > lspci.txt, why: it shows ACS on the bridges between the GPUs and the width of each link, needs: root on the host}
  - {command: gputriage probe, why: it shows which pairs fail and at which step}
probe: [peer-copy, peer-kernel]
sources:
  - NVIDIA/nccl docs/userguide/source/troubleshooting/gpu_troubleshooting.rst
  - NVIDIA/cuda-samples Samples/0_Introduction/simpleP2P and Samples/5_Domain_Specific/p2pBandwidthLatencyTest
  - NVIDIA/nccl-tests src/util.cu
  - NVIDIA/DCGM dcgmlib/dcgm_errors.h
  - https://github.com/huggingface/transformers/issues/20438
