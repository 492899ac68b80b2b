"""Turn what callers write into checked values, or into errors that name the place."""
