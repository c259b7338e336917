about: The firmware fails to boot as the laptop wakes, so suspend is the root and the firmware its effect.
cause: driver.suspend
consequences: [driver.gsp]
