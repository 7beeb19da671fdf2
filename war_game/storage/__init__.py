"""What is kept between runs: settings, the saved game and the records. See docs/files.md."""
