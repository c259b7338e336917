about: 'Written, not recorded: a killed CUDA process goes on spinning in the kernel, and the kernel log says nothing.'
cause: driver.uvm-stall
mentions: ['20713']
