"""What is chosen before the deal: a set-up, which may be a ready-made game or a court rung."""
