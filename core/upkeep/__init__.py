"""Prune and back up the database."""
