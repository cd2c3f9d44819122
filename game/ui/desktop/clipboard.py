"""The system clipboard, which may be missing or hold anything."""

import pygame

LONGEST_PASTE = 2000
"""More than any field takes, so that the field can refuse it."""


def copy(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def paste() -> str:
    try:
        text = pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
    return "".join(filter(str.isprintable, text[:LONGEST_PASTE])).strip()
