about: Fedora builds the module with akmods, whose key is not where DKMS keeps its own.
cause: driver.secure-boot
first_remedy: /etc/pki/akmods/certs/public_key.der
never_advise: [/var/lib/dkms]
