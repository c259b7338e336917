about: One GPU has a memory error and another's firmware crashes hours later. Neither explains the other.
cause: gpu.memory
also: [driver.gsp]
devices: ['0000:17:00.0']
never_advise: [qualifies for replacement]
