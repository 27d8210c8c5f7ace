"""A page in the browser, and the grader's page as a learner uses it."""

from selenium import webdriver
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

PASTE = """
const clipboardData = new DataTransfer();
clipboardData.setData("text/plain", arguments[0]);
document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
"""


class Page:
    def __init__(self, driver):
        self.driver = driver

    def open(self, path, width=1280, scheme="light", height=800):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        feature = {"name": "prefers-color-scheme", "value": scheme}
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [feature]})
        self.driver.get(path if isinstance(path, str) else path.as_uri())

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

    def until(self, condition):
        WebDriverWait(self.driver, 90, 0.02).until(lambda _: condition())

    def wait(self, expression):
        self.until(lambda: self.evaluate(expression))

    def chord(self, modifier, key):
        keys = webdriver.ActionChains(self.driver)
        keys.key_down(modifier).send_keys(key).key_up(modifier).perform()


class Lesson(Page):
    def __init__(self, driver, host):
        super().__init__(driver)
        self.host = host

    def visit(self, query="?lang=en", **view):
        self.driver.get("about:blank")
        self.open(self.host.address + query, **view)
        self.wait("document.body.className")

    def write(self, code):
        self.evaluate("document.querySelector('.cm-content').focus()")
        self.chord(Keys.CONTROL, "a")
        self.driver.execute_script(PASTE, code)

    def code(self):
        lines = "[...document.querySelectorAll('.cm-line')].map(line => line.textContent)"
        return "\n".join(self.evaluate(lines))

    def answer(self):
        self.wait("document.querySelector('#stop').disabled")
        return self.text("#feedback")

    def ask(self, button, code=None):
        if code is not None:
            self.write(code)
        self.click(button)
        return self.answer()

    def wait_until_kept(self):
        """Until the service worker has this version of the site."""
        self.wait("navigator.serviceWorker.controller")
        version = next(self.host.folder.glob("grade-*")).name
        self.wait(f"caches.keys().then(all => all.length == 1 && all[0].endsWith('{version}'))")
