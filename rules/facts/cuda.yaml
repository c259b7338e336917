# Errors of the CUDA runtime and the driver API.
format: 1
facts:
  cuda_error:
    about: >-
      A CUDA call failed. `code` is its number since CUDA 10.1, whatever the program printed, which
      is in `said`; `meaning` is a few words for it. `call` is the function, where the line names it.
    fields: [code, call, said, meaning]
    variety: [code]
