"""What skill runs are handed: a model, tool servers, and threads to run in."""
