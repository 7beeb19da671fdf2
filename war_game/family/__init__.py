"""Who plays, and what each person has earned."""
