"""Times the web page in Chromium: `python3 -m benches.page SITE`, from the top of the project."""

import gzip
import statistics
import sys
import tempfile
from pathlib import Path

from selenium.webdriver import Chrome

from tests.browser.hosting import chromium, hosted

ROUNDS = 21
RIGHT = Path("exercises/ex3/accepted/no-calls.py").read_text()
WRONG = RIGHT.replace(" or row + col in d2", "")
LONG = "".join(f"\n\ndef unused_{at}(n):\n    return n + {at}\n" for at in range(494))
# A name, a button, a file, and the target in milliseconds.
ROWS = [
    ("Grade, a pass", "grade", RIGHT, 150),
    ("Grade, a failure", "grade", WRONG, 500),
    ("Grade, a pass of 2,000 lines", "grade", RIGHT + LONG, None),
    ("Grade, a failure of 2,000 lines", "grade", WRONG + LONG, None),
    ("Run", "run", RIGHT, None),
    ("Hint", "hint", WRONG, None),
    ("the player", "show-steps", WRONG, None),
]
UNTIL = (
    "const until = async (test) => { while (!test()) await new Promise(requestAnimationFrame); };"
)
EDITOR_IS_THERE = (
    UNTIL + "return until(() => document.body.className).then(() => performance.now())"
)
# Pastes a file and presses a button. It gives the times of that, and of the frame with the reply.
PRESS = (
    UNTIL
    + """
const [id, text] = arguments;
const editor = document.querySelector(".cm-content");
editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true }));
const clipboardData = new DataTransfer();
clipboardData.setData("text/plain", text);
editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
const pressed = performance.now();
document.getElementById(id).click();
return until(() => document.getElementById("stop").disabled)
  .then(() => [pressed, performance.now()]);
"""
)


def press(browser: Chrome, button: str, text: str) -> tuple[float, float]:
    pressed, shown = browser.execute_script(PRESS, button, text)
    if browser.find_elements("css selector", ".trouble"):
        raise SystemExit("The page could not grade.")
    return pressed, shown


def show(name: str, figure: float, unit: str, target: float | None = None) -> None:
    verdict = f"({'met' if figure < target else 'MISSED'}: under {target})" if target else ""
    print(f"{name:34}{figure:7.1f} {unit}  {verdict}")


def main(site: Path) -> None:
    files = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
    show("download", sum(map(len, files)) / 1e6, "MB", 9.5)
    show("  from a host that compresses", sum(len(gzip.compress(one)) for one in files) / 1e6, "MB")
    with tempfile.TemporaryDirectory() as profile, hosted(site) as host:
        with chromium(Path(profile)) as browser:
            browser.get(f"{host.address}#ex3")
            show("first visit, to the editor", browser.execute_script(EDITOR_IS_THERE), "ms")
            show("first visit, to the first mark", press(browser, "grade", RIGHT)[1], "ms")
            for name, button, text, target in ROWS:
                # An edit keeps the result from the cache.
                runs = [press(browser, button, f"{text}# {button} {at}") for at in range(ROUNDS)]
                show(name, statistics.median(end - start for start, end in runs), "ms", target)


main(Path(sys.argv[1]))
