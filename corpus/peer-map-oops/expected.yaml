about: Driver 418 crashes Linux 5.0 while mapping a peer; the second oops follows from the first.
cause: driver.peer-map-oops
consequences: [driver.oops]
first_remedy: Save the log
mentions: ['440.44']
never_advise: [iommu=pt, iommu=off]
system: {driver: '418.56', kernel: 5.0.7-200.fc29.x86_64}
