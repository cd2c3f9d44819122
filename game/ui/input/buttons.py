"""A pad's buttons. The settings file has the Xbox names; the player sees those of the pad in hand."""

from enum import Enum, auto

from game.content.language import tr_in

FACES = ("A", "B", "X", "Y")
DPAD = ("Up", "Down", "Left", "Right")
SIDES = ("LB", "RB", "LT", "RT", "LS", "RS")

_OTHER_SPELLINGS = {
    "A": "cross",
    "B": "circle",
    "X": "square",
    "Y": "triangle",
    "LB": "l1 l leftshoulder leftbumper",
    "RB": "r1 r rightshoulder rightbumper",
    "LT": "l2 zl lefttrigger",
    "RT": "r2 zr righttrigger",
    "LS": "l3 leftstick",
    "RS": "r3 rightstick",
    "Back": "select view share create minus",
    "Start": "menu options plus",
    **{way: f"dp{way.lower()} dpad{way.lower()}" for way in DPAD},
}


class Make(Enum):
    """Whose markings a pad has. One that cannot be told is taken for an Xbox pad."""

    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()
    NINTENDO_BY_PLACE = auto()
    """SDL has been told to call the bottom button A, although it is marked B."""
    STEAM_DECK = auto()


NINTENDO = (Make.NINTENDO, Make.NINTENDO_BY_PLACE)


def read_button(written: str) -> str | None:
    """From any pad's name for it, in any case. None if it names no button."""
    word = "".join(filter(str.isalnum, written.lower()))
    return next(
        (name for name, others in _OTHER_SPELLINGS.items() if word in (name.lower(), *others.split())), None
    )


def button_label(button: str, make: Make) -> str:
    if button in DPAD:
        ways = (
            tr_in("button", "D-pad up"),
            tr_in("button", "D-pad down"),
            tr_in("button", "D-pad left"),
            tr_in("button", "D-pad right"),
        )
        return ways[DPAD.index(button)]
    return _markings(make).get(button, button)


def _markings(make: Make) -> dict[str, str]:
    if make in NINTENDO:
        return {
            **dict(zip(FACES, "BAYX" if make is Make.NINTENDO_BY_PLACE else FACES, strict=True)),
            "LB": "L",
            "RB": "R",
            "LT": "ZL",
            "RT": "ZR",
            "Back": "−",
            "Start": "+",
            "LS": tr_in("button", "Left stick"),
            "RS": tr_in("button", "Right stick"),
        }
    numbered = dict(zip(SIDES, ("L1", "R1", "L2", "R2", "L3", "R3"), strict=True))
    if make is Make.PLAYSTATION:
        return numbered | {
            "A": tr_in("button", "Cross"),
            "B": tr_in("button", "Circle"),
            "X": tr_in("button", "Square"),
            "Y": tr_in("button", "Triangle"),
            "Back": tr_in("button", "Share"),
            "Start": tr_in("button", "Options"),
        }
    middle = {"Back": tr_in("button", "View"), "Start": tr_in("button", "Menu")}
    return numbered | middle if make is Make.STEAM_DECK else middle
