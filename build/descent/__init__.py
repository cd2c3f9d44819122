"""Makes the Descent's floors and tables, and simulates runs."""
