"""What each command does, step by step. Only this package orders steps and runs them."""
