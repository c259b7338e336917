about: One GPU never starts, so the other ranks wait for it in vain.
cause: driver.init-failed
consequences: [nccl.timeout]
