about: A job that works, with the alarming lines that frameworks print on every start.
cause: null
