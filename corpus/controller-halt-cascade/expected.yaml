about: After a halt, a page fault, a timeout and a silent GPU are effects, and the program is not blamed.
cause: gpu.engine-hang
consequences: [app.illegal-access]
devices: ['0000:2d:00.0']
never_advise: [compute-sanitizer]
