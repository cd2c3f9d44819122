"""Why a move was a mistake."""
