"""The screens and dialogs on the scene stack."""
