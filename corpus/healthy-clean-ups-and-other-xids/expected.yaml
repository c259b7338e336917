about: Clean-ups after a killed job, a network card's XID and a database's are no GPU faults.
cause: null
