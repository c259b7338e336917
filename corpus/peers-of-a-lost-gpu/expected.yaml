about: The NVLink peers of a GPU that left the bus report link errors, and are healthy.
cause: gpu.off-bus
consequences: [nvlink.error]
devices: ['0000:8a:00.0']
