about: A guest cannot turn ACS off, so only avoiding peer traffic is advised.
cause: p2p.acs
first_remedy: CUDA_VISIBLE_DEVICES
never_advise: [setpci, firmware set-up]
