"""The mistakes that are reported to the player as one plain message."""


class UserError(Exception):
    """Bad input, as opposed to a fault in the program. Its text is fit to show as it is."""


class MalformedMoveError(UserError):
    """Text that is not a move in any game."""


class IllegalMoveError(UserError):
    """A well-formed move that the position does not allow."""

    def __init__(self, message: str, move: object = None) -> None:
        super().__init__(message)
        self.move = move
