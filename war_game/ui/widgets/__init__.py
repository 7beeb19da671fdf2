"""The few things that menus are made of."""
