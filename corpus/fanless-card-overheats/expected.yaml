about: One of two fanless cards gets no air and is slowed by its hardware.
cause: gpu.thermal
devices: ['0000:5e:00.0']
mentions: [no fan of its own]
system: {driver: 535.183.01, gpu_count: 2}
