about: An update replaced the libraries under a running module. Docker's error is not Docker's fault.
cause: driver.version-mismatch
first_remedy: Reboot
mentions: [560.35.05, 560.35.03]
