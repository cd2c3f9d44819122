"""The few calls into SDL that pygame does not pass on."""

import sys
from functools import cache
from typing import Any

import pygame

_MAXIMISED, _MINIMISED, _FULLSCREEN = 0x80, 0x40, 0x1


@cache
def library() -> Any:
    """The very SDL that pygame has loaded."""
    import ctypes

    if sys.platform == "win32":
        # By name alone, the executable would load a second copy, which knows nothing of the window.
        find_loaded = ctypes.windll.kernel32.GetModuleHandleW
        find_loaded.restype = ctypes.c_void_p
        sdl = ctypes.CDLL("SDL2.dll", handle=find_loaded("SDL2.dll"))
    else:
        # A module answers for the libraries that it links to.
        sdl = ctypes.CDLL(pygame.display.__file__)
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    sdl.SDL_GetWindowFlags.argtypes = sdl.SDL_GetWindowDisplayIndex.argtypes = [ctypes.c_void_p]
    sdl.SDL_GetWindowBordersSize.argtypes = [ctypes.c_void_p] * 5
    sdl.SDL_UpdateWindowSurfaceRects.argtypes = [ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int]
    sdl.SDL_JoystickGetDeviceVendor.restype = sdl.SDL_JoystickGetDeviceProduct.restype = ctypes.c_uint16
    return sdl


def show_parts(window: pygame.Window, parts: list[pygame.Rect]) -> None:
    import ctypes

    numbers = (ctypes.c_int * (4 * len(parts)))(*(number for part in parts for number in part))
    library().SDL_UpdateWindowSurfaceRects(_pointer(window), numbers, len(parts))


def is_maximised(window: pygame.Window) -> bool:
    return bool(library().SDL_GetWindowFlags(_pointer(window)) & _MAXIMISED)


def is_minimised_or_fullscreen(window: pygame.Window) -> bool:
    return bool(library().SDL_GetWindowFlags(_pointer(window)) & (_MINIMISED | _FULLSCREEN))


def borders(window: pygame.Window) -> tuple[int, ...]:
    """The frame's top, left, bottom and right; zeros where the system does not say."""
    import ctypes

    sides = [ctypes.c_int() for _ in range(4)]
    library().SDL_GetWindowBordersSize(_pointer(window), *map(ctypes.byref, sides))
    return tuple(side.value for side in sides)


def screen_of(window: pygame.Window) -> int:
    return max(0, int(library().SDL_GetWindowDisplayIndex(_pointer(window))))


def work_areas() -> list[pygame.Rect]:
    """Each screen without its task bars and docks."""
    import ctypes

    area = (ctypes.c_int * 4)()
    screens = range(pygame.display.get_num_displays())
    return [pygame.Rect(*area) for each in screens if library().SDL_GetDisplayUsableBounds(each, area) == 0]


def set_hint(name: str, value: str) -> None:
    """An environment variable of the same name still wins."""
    library().SDL_SetHint(name.encode(), value.encode())


def hint_is_on(name: str, default: bool) -> bool:
    return bool(library().SDL_GetHintBoolean(name.encode(), default))


def add_pad_mapping(line: str) -> bool:
    return int(library().SDL_GameControllerAddMapping(line.encode(errors="replace"))) >= 0


def pad_identity(index: int) -> tuple[int, int, int]:
    """Its SDL_GameControllerType, and its USB vendor and product."""
    sdl = library()
    return (
        sdl.SDL_GameControllerTypeForIndex(index),
        sdl.SDL_JoystickGetDeviceVendor(index),
        sdl.SDL_JoystickGetDeviceProduct(index),
    )


def _pointer(window: pygame.Window) -> int:
    return int(library().SDL_GetWindowFromID(window.id))
