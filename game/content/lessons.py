"""The tutorials, by family. Each is written in its family's module."""

from game.content.families import FAMILIES

LESSONS = {family.id: family.lesson for family in FAMILIES.values()}
