about: A library search and an unfinished ioctl 0x19 that resumes are part of every start-up.
cause: null
