"""What waits and what happened, as one person may see it: for chat lists and the console."""
