about: A failed remapping is NVIDIA's own ground for service, so the advice may speak of replacement.
cause: gpu.memory
devices: ['0000:9d:00.0']
first_remedy: field diagnostic
