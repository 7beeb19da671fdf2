"""What is kept between runs: settings, family, saved games and records. See docs/files.md."""
