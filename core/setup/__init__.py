"""What `askgate init` and `askgate doctor` need from a platform, and what they lend it."""
