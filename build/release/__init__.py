"""What goes into a release, and how it is put together."""
