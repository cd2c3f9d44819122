"""Reading text, TOML, XML and Tiled maps within limits, and saying what is wrong with them."""
