about: The program's page fault comes first, so the context-switch timeout after it is no hang of its own.
cause: app.illegal-access
consequences: [gpu.engine-hang]
mentions: [write to 0x7f31c4e00000, nothing is mapped there]
never_advise: [Replace it]
