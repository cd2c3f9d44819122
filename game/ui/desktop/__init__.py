"""The operating system's side: the window and its place, frame pacing, the clipboard and screen readers."""
