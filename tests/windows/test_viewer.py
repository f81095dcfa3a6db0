"""The viewer's keys, and what it saves."""

from __future__ import annotations

import signal

from wine import MAZE, Console, WineCase

RIGHT = "\x1b[C"


class Viewer(WineCase):
    def pictures(self) -> list[str]:
        return sorted(path.name for path in self.folder.glob("*.png"))

    def test_a_key_acts_once(self) -> None:
        console = Console(self, "maze", MAZE)
        console.press(RIGHT + "p")
        console.wait_until("a picture", lambda: bool(self.pictures()))
        console.press("q")
        self.assertEqual((console.finish(), self.pictures()), (0, ["potmaze-step-1.png"]))

    def test_a_dropped_file_runs_no_commands(self) -> None:
        console = Console(self, "maze", MAZE)
        console.press(r"C:\pots\quiz.cpp" + RIGHT + "p")
        console.wait_until("a picture", lambda: bool(self.pictures()))
        console.press("q")
        self.assertEqual((console.finish(), self.pictures()), (0, ["potmaze-step-1.png"]))

    def test_the_console_handler_waits_for_edits_to_be_rescued(self) -> None:
        console = Console(self, "maze", MAZE, "--edit")
        console.press(RIGHT + " q")
        console.wait_for("unsaved")
        # Wine has no event for a closed window, but turns this into one for the same handler.
        console.process.send_signal(signal.SIGINT)
        self.assertNotEqual(console.finish(), 0)
        self.assertEqual(self.read("potmaze-unsaved.txt"), "S#.#\n.#..\n...E\n")
