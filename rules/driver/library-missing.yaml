format: 1
cause: driver.library-missing
title: A library of the NVIDIA driver cannot be loaded
whose: set-up
priority: 47
explanation: >-
  libcuda, libnvidia-ml and the video libraries come with the driver, not with the CUDA toolkit or a
  Python package. The program did not find one, or found the toolkit's stub, which is only for
  linking. On a host, the driver's library package is missing or not on the loader's path. In a
  container, the NVIDIA runtime mounts these libraries, and only if GPUs were asked for.
patterns:
  - fact: driver_library_missing
    unless: &optional '(?i)\bwarn|\bdebug\b|\bINFO\b|\b[WI] (?:tensorflow|external)/|\b[WI]\d{4} |dso_loader|dlerror|Ignor|Failed to import from|falling back|NVIDIA setup failed|metrics will not be'
    match: &missing
      - '(?P<library>lib(?:cuda|nvidia-ml|nvidia-encode|nvcuvid|nvidia-ptxjitcompiler)\.so(?:\.1)?): (?:cannot open shared object|file too short)'
      - '(?i)(?:Cannot|Could not|Couldn.t|Failed to|Unable to) (?:load|open|find|dlopen)(?: dynamic| shared)?(?: library)?:? .?(?P<library>lib(?:cuda|nvidia-ml|nvidia-encode|nvcuvid)\.so(?:\.1)?)'
      - 'Error loading shared library (?P<library>lib(?:cuda|nvidia-ml)\.so(?:\.1)?)'
      - '(?P<library>libcuda\.so) cannot (?:be )?found'
      - 'CUDA driver library cannot be found|could not load NVML library'
  # Many programs try the library, warn, and carry on with the CPU.
  - fact: driver_library_wanted
    match: *missing
  - fact: driver_library_wanted
    match:
      - '(?P<library>lib(?:cuda|nvidia-ml)\.so\.1) => not found'
      - 'was unable to find (?P<library>libcuda\.so) DSO'
      - 'cannot find -lcuda\b'
      - '(?P<library>lib(?:cuda|nvidia-ml)\.so\.1), needed by \S+ not found'
  - fact: stub_loaded
    match: 'You should always run with libnvidia-ml\.so that is installed with your'
rules:
  - id: stub
    confidence: evident
    says: The program loaded the CUDA toolkit's stub in place of the driver's library.
    when:
      - {any: [{fact: cuda_error, code: 34}, {fact: stub_loaded}], shows: a stub was loaded}
    examples:
      hit:
        - 'CUDA failure 34: CUDA driver is a stub library ; GPU=0 ; hostname=wren'
        - 'failed call to cuInit: UNKNOWN ERROR (34)'
      miss: ['cuda runtime error (34) : device not ready']
  - id: cannot-load
    confidence: evident
    says: The program cannot load {missing.library|a library of the driver}.
    when:
      - {fact: driver_library_missing, as: missing, shows: the library is not found}
      - {unless: work_went_on, after: missing}
    examples:
      hit:
        - 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
        - '[h264_nvenc @ 0x5581f0] Cannot load libnvidia-encode.so.1'
        - "NVIDIA-SMI couldn't find libnvidia-ml.so library in your system."
        - 'nvidia-container-cli: initialization error: load library failed: libnvidia-ml.so.1: cannot open shared object file: no such file or directory: unknown.'
      miss:
        - "W tensorflow/stream_executor/platform/default/dso_loader.cc:64] Could not load dynamic library 'libcuda.so.1'; dlerror: libcuda.so.1: cannot open shared object file"
        - 'ImportError: libcudart.so.12: cannot open shared object file: No such file or directory'
        - 'openat(AT_FDCWD, "/opt/lib/libcuda.so.1", O_RDONLY|O_CLOEXEC) = -1 ENOENT (No such file or directory)'
        - |
          [AVHWDeviceContext @ 0x5581f0] Cannot load libcuda.so.1
          video:9120kB audio:0kB subtitle:0kB other streams:0kB global headers:0kB muxing overhead: 0.2%
  - id: reported-missing
    confidence: likely
    says: A library of the driver is not where the program looks for it.
    when:
      - {any: [{fact: nvml_error, code: 12, line_text: {lacks: *optional}}, {fact: cuda_error, code: 221}], shows: the library is not found}
    examples:
      hit:
        - 'pynvml.NVMLError_LibraryNotFound: NVML Shared Library Not Found'
        - 'CUDA error: PTX JIT compiler library not found'
      miss: ['WARNING: GPU metrics are off: NVML Shared Library Not Found']
  - id: nccl-cannot-load
    confidence: likely
    says: NCCL failed after it could not load {wanted.library}.
    when:
      - {fact: driver_library_wanted, as: wanted, line_text: {matches: NCCL WARN}, shows: the library is not found}
      - {fact: nccl_error, shows: NCCL gives up}
    examples:
      hit:
        - |
          wren:52:52 [0] misc/nvmlwrap.cc:98 NCCL WARN Failed to open libnvidia-ml.so.1
          RuntimeError: NCCL error in: ProcessGroupNCCL.cpp:1191, unhandled system error, NCCL version 2.14.3
      miss: ['wren:52:52 [0] misc/nvmlwrap.cc:98 NCCL WARN Failed to open libnvidia-ml.so.1']
  - id: carried-on-without
    confidence: lead
    says: The program did not find {wanted.library|a library of the driver}, which matters only if it should use a GPU.
    when:
      - {any: [{fact: driver_library_wanted}, {fact: device_open_failed, what: library, ended: 'yes'}], as: wanted, shows: the library is not found}
    examples:
      hit: ["W tensorflow/stream_executor/platform/default/dso_loader.cc:64] Could not load dynamic library 'libcuda.so.1'"]
      miss: ['I tensorflow/stream_executor/platform/default/dso_loader.cc:44] Successfully opened dynamic library libcuda.so.1']
  - id: driver-out-of-sight
    confidence: lead
    says: The machine has a suitable driver, but the program does not find its library.
    when:
      - {any: [{fact: driver_not_found}, {fact: cuda_error, code: 35}], shows: the program finds no driver}
      - {fact: [driver_covers_toolkit, driver], shows: a driver is installed}
      - {any: [{fact: driver_not_found}, {fact: driver_covers_toolkit}]}
    examples:
      hit:
        - |
          NVRM version: NVIDIA UNIX x86_64 Kernel Module  550.120  Fri Sep 13 10:10:01 UTC 2024
          RuntimeError: Found no NVIDIA driver on your system.
      miss: ['RuntimeError: Found no NVIDIA driver on your system.']
explains: [app.device-selection]
remedies:
  - action: Take the toolkit's stubs folder off LD_LIBRARY_PATH and out of /etc/ld.so.conf.d, and delete any libcuda.so.1 link that points into it.
    cost: none
    if: [{it: {rule: stub}}]
  - action: In a container, ask for the GPUs when starting it (docker run --gpus all). They are not there while an image is being built.
    cost: a new container
  - action: In a container, ask for the video libraries too, with NVIDIA_DRIVER_CAPABILITIES=compute,utility,video.
    cost: a new container
    if: [{fact: driver_library_missing, library: {matches: encode|nvcuvid}}]
  - action: On a host, install the driver's library packages in the version of the kernel module, then refresh the loader's cache.
    command: sudo ldconfig
    cost: none
verify:
  - {command: "ldconfig -p | grep -E 'libcuda.so.1|libnvidia-ml.so.1'", why: both should be listed and not in a stubs folder}
next:
  - {command: "ldconfig -p | grep -E 'libcuda|libnvidia-ml'; printenv LD_LIBRARY_PATH; nvidia-smi", why: shows what the loader finds where the program runs}
sources:
  - CUDA Toolkit, driver_types.h (errors 34 and 221)
  - FFmpeg/nv-codec-headers, dynlink_loader.h
  - NVIDIA/nccl, src/misc/nvmlwrap.cc
  - NVIDIA/cloud-native-docs, container-toolkit
