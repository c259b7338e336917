"""Does what docs/tutorial.md says, and expects the output that it shows.

Usage: tutorial_test.py GPUTRIAGE, from the repository's root.
"""
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = str(Path(sys.argv.pop(1)).resolve())
STEP = re.compile(
    r"(?:Save this as|Add this to the end of) `(?P<file>[^`]+)`.*?```\w+\n(?P<text>.*?)```"
    r"|Change `(?P<old>[^`]+)` to `(?P<new>[^`]+)`"
    r"|^\$ gputriage (?P<arguments>[^\n]*)\n(?P<output>.*?)(?=^\$ |^```)",
    re.DOTALL | re.MULTILINE,
)


class Tutorial(unittest.TestCase):
    def test_every_step_works_as_written(self) -> None:
        page = Path("docs/tutorial.md").read_text()
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        file = folder
        commands = 0
        for step in STEP.finditer(page):
            if step["file"]:
                file = folder / step["file"]
                file.parent.mkdir(exist_ok=True)
                with file.open("a") as stream:
                    stream.write(step["text"])
            elif step["old"]:
                file.write_text(file.read_text().replace(step["old"], step["new"]))
            else:
                command = [PROGRAM, *shlex.split(step["arguments"])]
                run = subprocess.run(command, cwd=folder, capture_output=True, text=True)
                shown = ".*".join(re.escape(part.strip()) for part in step["output"].split("..."))
                self.assertRegex(run.stdout, re.compile(shown, re.DOTALL), run.stderr)
                commands += 1
        self.assertEqual(commands, page.count("\n$ "))


if __name__ == "__main__":
    unittest.main()
