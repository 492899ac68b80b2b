"""Find and read SKILL.md files."""
