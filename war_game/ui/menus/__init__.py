"""Every screen but the table and those of Numbers."""
