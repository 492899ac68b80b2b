"""The hook: agent hosts' questions, prompts and last messages, put to people in chat."""
