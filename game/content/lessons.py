"""The tutorials, by family. Each is written in its family's module."""

from game.content.families import FAMILIES
from game.content.families.family import Lesson, Task

__all__ = ["LESSONS", "Lesson", "Task"]

LESSONS = {family.id: family.lesson for family in FAMILIES.values()}
