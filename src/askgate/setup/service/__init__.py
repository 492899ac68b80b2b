"""`askgate service`: a listener that the user's own service manager keeps running."""
