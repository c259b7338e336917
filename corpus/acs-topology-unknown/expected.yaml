about: Some bridge redirects, but nothing shows where it is, so no register is to be written.
cause: p2p.acs
never_advise: [setpci]
