about: A thread stays in UVM's ioctl 0x19 for two minutes while its helper thread goes on.
cause: driver.uvm-stall
first_remedy: Save the kernel log
mentions: [UVM_REGISTER_GPU_VASPACE, kill -9]
never_advise: [iommu=pt, setpci]
