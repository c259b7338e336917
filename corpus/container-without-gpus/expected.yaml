about: A container started without GPUs gives error 35, which reads as if the driver were too old.
cause: container.runtime
first_remedy: --gpus all
