"""The web console. It shows what the core lets each person see, and decides nothing itself."""
