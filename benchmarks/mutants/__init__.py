"""Mutation testing of the rules, and of the checks on keys, tokens and console sign-ins."""
