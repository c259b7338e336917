format: 1
cause: gpu.thermal
title: The GPU is overheating
whose: hardware
priority: 68
explanation: >-
  Above its operating limit the driver lowers a GPU's clocks (SW Thermal Slowdown). A few degrees
  higher the hardware cuts them by half or more (HW Thermal Slowdown), and beyond that the GPU shuts
  down. The memory has a limit of its own and can reach it while the core is cool. The usual reasons
  are dust, a stopped fan, cards packed too closely, and a fanless data-centre card in a case that
  does not push air through it.
patterns:
  - fact: gpu_idle
    match: '^Idle +: Active'
rules:
  - id: hardware-slowdown
    confidence: evident
    says: The GPU is so hot that its hardware is cutting the clocks.
    when:
      - {fact: clock_event, reason: hw_thermal, shows: thermal slowdown is on}
      - {maybe: gpu_temperature, shows: the temperature}
    examples:
      hit:
        - '            HW Thermal Slowdown           : Active'
        - "index, clocks_throttle_reasons.active\n2, 0x0000000000000048"
      miss:
        - '            HW Thermal Slowdown           : Not Active'
        - "index, clocks_throttle_reasons.active\n2, 0x0000000000000004"
  - id: at-the-limit
    confidence: evident
    says: The GPU's temperature ({heat.sensor} sensor) is {heat.celsius} C, at or past its limit.
    when:
      - {fact: gpu_temperature, as: heat, margin: {le: 0}, shows: the temperature}
    examples:
      hit: ["        GPU Current Temp                  : 91 C\n        GPU Slowdown Temp                 : 89 C"]
      miss: ["        GPU Current Temp                  : 83 C\n        GPU Slowdown Temp                 : 95 C"]
  - id: dcgm
    confidence: evident
    says: DCGM found a GPU slowed by heat.
    when:
      - {fact: dcgm_result, text: {matches: '(?i)thermal[ _]?(?:violation|slowdown)|maximum ?allowed ?temperature'}, shows: DCGM's finding}
    examples:
      hit:
        - |
          | Targeted Power            | Fail - GPU: 3                                  |
          | Warning                   | GPU 3 Detected clocks event due to thermal vi  |
          |                           | olation in GPU 3.                              |
      miss:
        - |
          | Targeted Power            | Fail - GPU: 3                                  |
          | Warning                   | GPU 3 Max power of 211.0 did not reach desire  |
          |                           | d power minimum target_power_min_ratio of 300  |
  # Idle laptops report this reason while cool, so a known temperature must bear it out.
  - id: driver-slowdown
    confidence: likely
    priority: 42
    says: The driver is lowering the GPU's clocks because of heat.
    when:
      - {fact: clock_event, reason: sw_thermal, shows: thermal slowdown is on}
      - any:
          - {fact: gpu_temperature, shows: the temperature}
          - {unless: smi_gpu, temperature: {known: true}}
      - any: [{fact: gpu_temperature}, {unless: gpu_idle}]
    examples:
      hit: ["        SW Thermal Slowdown               : Active\n        GPU Current Temp                  : 87 C"]
      miss:
        - "        SW Thermal Slowdown               : Active\n        GPU Current Temp                  : 41 C"
        - "        Idle                              : Active\n        SW Thermal Slowdown               : Active"
  - id: very-hot
    confidence: likely
    priority: 42
    says: The GPU is at {heat.celsius} C, where most models slow down.
    when:
      - {fact: gpu_temperature, as: heat, sensor: gpu, celsius: {ge: 93}, margin: {known: false}, shows: the temperature}
    examples:
      hit: ["|   0  Tesla T4            On   | 00000000:3B:00.0 Off |                    0 |\n| N/A   95C    P0    41W /  70W |   9120MiB / 15360MiB |    100%      Default |"]
      miss: ["|   0  Tesla T4            On   | 00000000:3B:00.0 Off |                    0 |\n| N/A   78C    P0    69W /  70W |   9120MiB / 15360MiB |    100%      Default |"]
  - id: hot
    confidence: lead
    priority: 20
    says: The GPU is at {heat.celsius} C, close to where it slows down.
    when:
      - {fact: gpu_temperature, as: heat, sensor: gpu, celsius: {ge: 88}, shows: the temperature}
    examples:
      hit:
        - '        GPU Current Temp                  : 89 C'
        - "index, temperature.gpu\n0, 81\n0, 85\n0, 90"
      miss: ['        GPU Current Temp                  : 82 C']
  - id: slowdown-with-cool-core
    confidence: lead
    priority: 20
    says: The driver is lowering a busy GPU's clocks for heat although its core is not hot; the memory may be.
    when:
      - {fact: clock_event, reason: sw_thermal, shows: thermal slowdown is on}
      - {fact: smi_gpu, utilization: {ge: 30}, temperature: {lt: 80}}
    examples:
      hit: ["temperature.gpu, utilization.gpu [%], clocks_event_reasons.sw_thermal_slowdown\n64, 100 %, Active"]
      miss: ["temperature.gpu, utilization.gpu [%], clocks_event_reasons.sw_thermal_slowdown\n44, 0 %, Active"]
  - id: earlier-slowdown
    confidence: lead
    priority: 30
    says: The GPU's hardware cut its clocks for heat for {event.duration} s since the driver was loaded.
    when:
      - {fact: past_clock_event, as: event, reason: hw_thermal, shows: time spent slowed down}
    examples:
      hit: ['        HW Thermal Slowdown               : 312004771 us']
      miss: ['        HW Thermal Slowdown               : 4100 us']
explains:
  - {cause: gpu.off-bus, rules: [hardware-slowdown, at-the-limit]}
  - {cause: gpu.engine-hang, rules: [hardware-slowdown, at-the-limit]}
notes:
  - says: The {card.name} has no fan of its own. It needs a server's airflow straight through it.
    if: [{fact: gpu, as: card, data_centre: 'yes'}]
remedies:
  - action: Lower the power limit until the cooling is fixed. `nvidia-smi -q -d POWER` shows the range.
    command: sudo nvidia-smi --power-limit=WATTS
    cost: slower, but steady; lost when the driver is reloaded
    undo: set the default limit again
    workaround: true
    if: [{unless: gpu, mobile: 'yes'}]
  - action: Check that all fans turn and that the air reaches the card, and clear the dust from its heat sink.
    cost: downtime; on a rented machine, send this report to the provider
  - action: If one card stays hotter than its neighbours after they swap slots, have its cooler or thermal paste seen to.
    cost: downtime, or a warranty claim
    if: [{fact: several_gpus}]
verify:
  - {command: 'nvidia-smi -q -d TEMPERATURE,PERFORMANCE', why: after some minutes of full load no thermal slowdown should be active}
next:
  - {command: 'nvidia-smi -q -d TEMPERATURE,PERFORMANCE', why: 'run under load, it shows this model''s limits and whether they slow it'}
sources:
  - NVIDIA/DCGM dcgmlib/dcgm_errors.h
  - stas00/ml-engineering compute/accelerator/nvidia/debug.md
