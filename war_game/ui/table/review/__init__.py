"""The review of a finished game, which is walked through on the table itself."""
