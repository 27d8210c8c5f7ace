"""A real browser, and a plain static host for it."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from selenium import webdriver

FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync --disable-dev-shm-usage --window-size=1280,800"""


def chromium(profile: Path) -> webdriver.Chrome:
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or ""
    for flag in [*FLAGS.split(), f"--user-data-dir={profile}"]:
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def firefox(profile: Path) -> webdriver.Firefox:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or ""
    for flag in ["-headless", "-profile", str(profile)]:
        options.add_argument(flag)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


class Host(ThreadingHTTPServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=str(folder)))
        self.folder = folder
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.asked: list[str] = []
        # The large parts are held back while this is clear.
        self.gate = threading.Event()
        self.gate.set()

    def stop(self) -> None:
        self.gate.set()
        self.shutdown()
        self.server_close()


class Handler(SimpleHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        self.server.asked.append(self.path)
        if self.path.endswith(".bin"):
            self.server.gate.wait(60)
        super().do_GET()

    def log_message(self, *_: object, **__: object) -> None:
        pass


@contextmanager
def hosted(folder: Path) -> Iterator[Host]:
    """Each has a port of its own, and so a storage of its own in the browser."""
    host = Host(folder)
    threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
    try:
        yield host
    finally:
        host.stop()
