"""Background threads, leases between processes, and waiting for the database."""
