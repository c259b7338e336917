# What NCCL and the frameworks above it say.
format: 1
facts:
  nccl_used:
    about: The program uses NCCL.
  nccl_timeout:
    about: A collective did not finish in time. `operation` is its kind, where given.
    fields: [operation]
    key: []
  nccl_error:
    about: NCCL gave up without saying why. `kind` is system, cuda, internal, remote or usage.
    fields: [kind]
