"""Grades in the site for `tests/accuracy/page.rs`: a line of JSON in, and one out.

It asks the page's engine directly, since the page itself refuses a course with hidden cases.
"""

import io
import json
import os
import sys
import tempfile
import zipfile
from pathlib import Path

from hosting import chromium, firefox, hosted

OPEN = """
const [script, course] = arguments;
return import(script).then(({ Downloads, Engine }) => {
  window.engine = new Engine(new Downloads(() => {}), course && Uint8Array.fromHex(course));
});
"""
GRADE = """
const [{ exercise, name, text }] = arguments;
const request = { command: "grade", locale: "en", exercise, name };
return engine.ask(request, new TextEncoder().encode(text))
  .then(JSON.stringify, (thrown) => JSON.stringify({ error: String(thrown) }));
"""


def zipped(course):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in Path(course).rglob("*"):
            archive.write(path, path.relative_to(course))
    return packed.getvalue().hex()


site = Path(os.environ["GRADE_SITE"])
parts = next(site.glob("grade-*")).name
start = firefox if os.environ.get("GRADE_BROWSER") == "firefox" else chromium
with tempfile.TemporaryDirectory() as profile, hosted(site) as host, start(profile) as browser:
    browser.set_script_timeout(300)
    browser.command_executor.client_config.timeout = 310
    course = ...
    for asked in map(json.loads, sys.stdin):
        if asked["course"] != course:
            course = asked["course"]
            browser.get(f"{host.address}{parts}/licences.txt")
            browser.execute_script(OPEN, f"/{parts}/engine.js", course and zipped(course))
        print(browser.execute_script(GRADE, asked), flush=True)
