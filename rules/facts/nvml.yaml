# Errors of NVML, the library behind nvidia-smi, DCGM and the container toolkit.
format: 1
facts:
  nvml_error:
    about: >-
      An NVML call failed. `code` is its nvmlReturn_t and `said` what the program printed. `call` is
      `init`, `handle` (of the GPU `device`, if given) or the function that the line names.
    fields: [code, call, said, device]
    variety: [code]
