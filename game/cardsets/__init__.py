"""Card art from elsewhere: finding it, drawing it in another process, and keeping it."""
