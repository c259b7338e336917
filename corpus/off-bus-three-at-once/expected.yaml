about: Three GPUs vanish within a millisecond, so what they share is suspect and no card is.
cause: gpu.off-bus
devices: ['0000:21:00.0', '0000:22:00.0', '0000:23:00.0']
mentions: [same instant]
never_advise: [Replace it]
