"""Compiles the harness's modules, named in the order of their imports, into one `harness.pyc`."""

import importlib.util
import marshal
import sys

START = """
import marshal, sys
for name, code in marshal.loads({modules!r}):
    module = sys.modules[name] = type(sys)(name)
    exec(code, vars(module))
"""
# The rest of a compiled file's header is of no use to one that is run directly.
HEADER = importlib.util.MAGIC_NUMBER + bytes(12)

modules = []
for file in sys.argv[1:]:
    with open(file, encoding="utf-8") as source:
        modules.append((file[: -len(".py")], compile(source.read(), file, "exec", optimize=2)))
start = compile(START.format(modules=marshal.dumps(modules)), "harness", "exec")
with open("harness.pyc", "wb") as bundle:
    bundle.write(HEADER + marshal.dumps(start))
