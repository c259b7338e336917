about: Only the root port above the shared switch redirects, and peer traffic never reaches it.
cause: p2p.broken
never_advise: [setpci]
