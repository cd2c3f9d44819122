"""The screens of the Descent."""
