"""Prints what `language::toolchain` needs to know about this interpreter."""

import os
import sys


def own_libraries() -> "list[str]":
    """The shared libraries that it has loaded, where the system tells."""
    try:
        with open("/proc/self/maps", encoding="utf-8", errors="replace") as maps:
            paths = {line.split(None, 5)[-1].strip() for line in maps}
    except OSError:
        return []
    return sorted(path for path in paths if os.path.isfile(path) and ".so" in path)


libraries = own_libraries()
folders = {os.path.dirname(path) for path in libraries}
searched = os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)

print("Python " + sys.version.split()[0])
print(os.path.realpath(getattr(sys, "_base_executable", sys.executable)))
print(sys.base_prefix)
print(os.path.dirname(os.__file__))
print(os.pathsep.join(libraries))
print(os.pathsep.join(p for p in searched if os.path.isabs(p) and os.path.realpath(p) in folders))
print(os.environ.get("PYTHONHOME", ""))
