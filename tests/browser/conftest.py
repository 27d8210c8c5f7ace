"""Real Chromium, and the `grade` that the environment variable GRADE names."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync --disable-dev-shm-usage --window-size=1280,800"""
PROJECT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in [*FLAGS.split(), f"--user-data-dir={tmp_path_factory.mktemp('profile')}"]:
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    driver = webdriver.Chrome(options, Service(shutil.which("chromedriver")))
    yield driver
    driver.quit()


class Page:
    def __init__(self, driver):
        self.driver = driver

    def open(self, path, width=1280, scheme="light", height=800):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        feature = {"name": "prefers-color-scheme", "value": scheme}
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [feature]})
        self.driver.get(path.as_uri())

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def one(self, selector):
        return self.driver.find_element("css selector", selector)

    def text(self, selector):
        return self.one(selector).text

    def click(self, selector):
        self.one(selector).click()

    def press(self, *keys):
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def box(self, selector):
        return self.evaluate(
            f"document.querySelector('{selector}').getBoundingClientRect().toJSON()"
        )

    def is_in_view(self, selector):
        box = self.box(selector)
        return (
            box["height"] > 0 and box["top"] >= 0 and box["bottom"] <= self.evaluate("innerHeight")
        )

    def fits(self):
        return self.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture
def page(chromium):
    yield Page(chromium)
    assert chromium.get_log("browser") == []


@pytest.fixture
def sample():
    return lambda path: (PROJECT / "exercises" / path).read_text()


@pytest.fixture
def reported():
    return lambda path: (PROJECT / "tests/corpus/reported" / path).read_text()


@pytest.fixture
def grade(tmp_path):
    def run(arguments):
        program = os.environ.get("GRADE", PROJECT / "target/debug/grade")
        env = {**os.environ, "LC_ALL": "C.UTF-8", "GRADE_CACHE_DIR": str(tmp_path / "cache")}
        subprocess.run([program, *arguments.split()], cwd=tmp_path, env=env, check=True)

    return run


@pytest.fixture
def example_course(tmp_path):
    return shutil.copytree(PROJECT / "docs/example-course", tmp_path / "course")


@pytest.fixture
def project(tmp_path):
    forms = PROJECT / "tests/corpus/forms/right"
    return lambda name, to: shutil.copytree(forms / name, tmp_path / to)
