about: No peer access on GeForce cards is normal, as are a power cap and a link of eight lanes in a slot of eight.
cause: null
system: {driver: '550.78', gpu_count: 2}
