"""The screens. Each is a Scene, and the App keeps them in a stack."""
