about: A missing power cable, and the failed start that follows from it.
cause: gpu.power
consequences: [driver.init-failed]
devices: ['0000:d8:00.0']
first_remedy: power connector
