"""The Sprint: small composed tables, one after another, with each build judged at once."""
