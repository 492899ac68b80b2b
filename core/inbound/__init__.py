"""What people send in chat: match it to a card, put it in order, and apply it."""
