"""The window is closed in each of its states, and must open again in it, with accesskit loaded."""

from build.checks.desktop import Desktop
from build.checks.expecting import expect, passed
from build.checks.processes import libraries_loaded_in
from build.checks.program import Program
from build.checks.window import Wait, window


def check_window_states(first_player: Program, desktop: Desktop) -> None:
    program = first_player.for_new_player("window-states")

    def stored_maximised() -> list[bool]:
        return [each["maximised"] for each in program.stored("window.json").get("screens", {}).values()]

    def expect_state(wait: Wait, state: str) -> None:
        wait(lambda: desktop.window_state() == state, f"a {state} window")

    def opens(wait: Wait, state: str) -> None:
        expect_state(wait, state)
        wait(lambda: any("accesskit" in name for name in libraries_loaded_in(program.home)), "accesskit")

    with window(program, desktop) as wait:
        opens(wait, "plain")
        wait(lambda: stored_maximised() == [False], "the window's place to be stored")
        desktop.click_title_twice()
        wait(lambda: stored_maximised() == [True], "the window to be stored as maximised")
    with window(program, desktop) as wait:
        opens(wait, "maximised")
        minimised = desktop.xdotool("getactivewindow")
        desktop.xdotool("windowminimize", minimised)
        wait(lambda: not desktop.shows_picture(), "the window to be minimised")
        desktop.xdotool("windowactivate", minimised)
        wait(desktop.shows_picture, "the window to come back")
        expect_state(wait, "maximised")
        desktop.press("F11")
        expect_state(wait, "fullscreen")
    with window(program, desktop) as wait:
        opens(wait, "fullscreen")
        desktop.press("F11")
        expect_state(wait, "maximised")
    with window(program, desktop) as wait:
        opens(wait, "maximised")
        desktop.click_title_twice()
        wait(lambda: stored_maximised() == [False], "the window to be stored as plain")
    with window(program, desktop) as wait:
        opens(wait, "plain")
    expect(
        "no-screen-reader" not in program.stored("settings.json").get("seen", ()), "a link to screen readers"
    )
    expect(not any(program.home.glob("logs/*")), "no crash log")
    passed("opens again as it was closed: plain, maximised or fullscreen, and comes back from minimised")
