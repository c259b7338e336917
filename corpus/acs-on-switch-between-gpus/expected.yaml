about: Peer copies crawl, and both switch ports between the two GPUs redirect them.
cause: p2p.acs
consequences: [p2p.broken]
mentions: ['0000:32:00.0', '0000:32:08.0', ECAP_ACS+0x6.w=0000]
never_advise: [NCCL_P2P_DISABLE, '0000:30:02.0']
system: {gpu_count: 2}
