"""The values that every other package passes around. Data only."""
