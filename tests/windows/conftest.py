"""A Wine prefix with the wheel that GRADE_WHEEL names, in the Python and beside the JDK of
WINDOWS_TOOLS. `.ci/windows` makes both."""

import os
import re
import shutil
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

HERE = Path(__file__).parent
MINGW = "x86_64-w64-mingw32-{}-posix"
KEEPS_DESKTOP = "import ctypes, time; ctypes.windll.user32.GetDesktopWindow(); time.sleep(7200)"


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, root):
        self.root, self.prefix, self.tools = (
            root,
            root / "prefix",
            Path(os.environ["WINDOWS_TOOLS"]),
        )
        self.python = [self.tools, self.tools / "Scripts", self.tools / "Library/bin"]
        self.path = [*self.python, self.tools / "Library/lib/jvm/bin", root / "mingw"]

    def start(self, words, folder, path=None, locale="C.UTF-8", **streams):
        env = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.root),
            "LC_ALL": locale,
            "LOCPATH": str(self.root / "locales"),
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=",
            "WINEPATH": ";".join(map(on_windows, path or self.path)),
        }
        return subprocess.Popen(["wine", *words], cwd=folder, env=env, **streams)

    def run(self, words, folder, seconds=120, **options):
        """Gives the exit status, and both streams as one line."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        process = self.start(words, folder, **options, **pipes)
        try:
            said, _ = process.communicate(timeout=seconds)
        finally:
            process.kill()
        return process.returncode, " ".join(said.decode(errors="replace").split())

    def on_linux(self, word):
        if not re.match(r"[A-Z]:\\", word):
            return word
        return str(self.prefix / "dosdevices" / word[:2].lower() / word[3:].replace("\\", "/"))

    def compile_for_bridge(self, request):
        folder, program, *words = request.read_bytes().decode("utf-16-le").split("\0")[:-1]
        compiler = MINGW.format("g++" if "g++" in program else "gcc")
        out, err = (request.with_suffix(ending).open("wb") for ending in (".out", ".err"))
        with out, err:
            status = subprocess.call(
                [compiler, *map(self.on_linux, words)],
                cwd=self.on_linux(folder),
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                timeout=120,
            )
        request.with_suffix(".failed" if status else ".done").touch()

    def serve_bridge(self, stop):
        with ThreadPoolExecutor(4) as pool:
            while not stop.wait(0.01):
                for request in (self.root / "spool").glob("*.asked"):
                    taken = request.rename(request.with_suffix(".taken"))
                    pool.submit(self.compile_for_bridge, taken)

    def furnish(self):
        for name in ("spool", "mingw", "locales"):
            (self.root / name).mkdir()
        for name in ("ko_KR", "ja_JP"):
            made = self.root / f"locales/{name}.UTF-8"
            subprocess.run(["localedef", "-i", name, "-f", "UTF-8", made], check=True)
        # Wine's own services outlive this, and would hold a pipe open.
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        assert self.start(["wineboot", "--init"], self.root, **quiet).wait(600) == 0
        gcc = [MINGW.format("gcc"), "-Wall", "-Wextra", "-Werror"]
        library = self.prefix / "drive_c/windows/system32/bcryptprimitives.dll"
        if not library.exists():
            subprocess.run([*gcc, "-shared", HERE / "random.c", "-o", library], check=True)
        bridge = [HERE / "bridge.c", "-municode", f'-DSPOOL="Z:{self.root}/spool"']
        subprocess.run([*gcc, *bridge, "-o", self.root / "mingw/gcc.exe"], check=True)
        shutil.copy(self.root / "mingw/gcc.exe", self.root / "mingw/g++.exe")

        # So would its desktop, which a JVM starts unless it is there already.
        self.start(["python", "-c", KEEPS_DESKTOP], self.root, **quiet)

        wheel = on_windows(os.environ["GRADE_WHEEL"])
        for words in (["ensurepip"], ["pip", "install", "--no-index", "--force-reinstall", wheel]):
            status, said = self.run(["python", "-m", *words], self.root)
            assert status == 0, said


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    wine, stop = Wine(tmp_path_factory.mktemp("wine")), threading.Event()
    wine.prefix.mkdir()
    server = {**os.environ, "WINEPREFIX": str(wine.prefix)}
    # It stays up between the commands, and takes this prefix's processes with it when it ends.
    subprocess.run(["wineserver", "--persistent"], env=server, check=True)
    bridge = threading.Thread(target=wine.serve_bridge, args=[stop])
    try:
        wine.furnish()
        bridge.start()
        yield wine
    finally:
        stop.set()
        subprocess.run(["wineserver", "--kill"], env=server, check=False)


@pytest.fixture
def desk(tmp_path):
    folder = tmp_path / "내 과제"
    folder.mkdir()
    return folder


@pytest.fixture
def grade(wine, desk):
    def run(arguments, status=0, **options):
        words = arguments.split() if isinstance(arguments, str) else arguments
        code, said = wine.run(["grade", *words], desk, **options)
        assert code == status, said
        return said

    return run
