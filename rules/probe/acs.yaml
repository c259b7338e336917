# The probe changes no setting, so it cannot show that a failure goes away without ACS.
format: 1
extends: p2p.acs
rules:
  - id: probe-fails-behind-redirect
    confidence: lead
    says: The direct way between two GPUs fails, and the bridge {acs.device} on it redirects peer traffic.
    when:
      - {fact: acs, as: acs, redirects: 'yes', shows: this bridge redirects peer traffic}
      - {fact: probe_step, as: step, stage: [peer-copy, peer-kernel], outcome: [wrong-data, hung], shows: the direct way fails}
      - {fact: gpu_path, device: $acs.device, gpu_device: [$step.device, $step.peer_device], between: 'yes'}
    examples:
      hit:
        - |
          0000:16:00.0 PCI bridge [0604]: Device [8086:2030] (rev 04)
          	Bus: primary=16, secondary=17, subordinate=17, sec-latency=0
          	Capabilities: [110 v1] Access Control Services
          		ACSCtl:	SrcValid+ TransBlk- ReqRedir+ CmpltRedir+ UpstreamFwd+ EgressCtrl- DirectTrans-

          0000:17:00.0 3D controller [0302]: NVIDIA Corporation Device [10de:1b38] (rev a1)

          0000:64:00.0 PCI bridge [0604]: Device [8086:2030] (rev 04)
          	Bus: primary=64, secondary=65, subordinate=65, sec-latency=0

          0000:65:00.0 3D controller [0302]: NVIDIA Corporation Device [10de:1b38] (rev a1)

          probe/1 peer-copy 0000:17:00.0 -> 0000:65:00.0: hung: no answer from cuMemcpyPeer within 30 s
      miss:
        - 'probe/1 peer-copy 0000:17:00.0 -> 0000:65:00.0: hung: no answer from cuMemcpyPeer within 30 s'
