"""Runs once, before the interpreter's memory is copied. Each job then calls `launch`."""

import gc
import marshal
import os
import sys

# Most solvers import some of these, and would do so again in every case. `random` is not among
# them, since each case is to have a seed of its own.
COMMON = "__future__ bisect collections copy functools heapq itertools json math re signal typing"
PYC_HEADER_BYTES = 16


class Lacking:
    """The last finder. It tells a standard module that only a browser lacks from a misspelt one."""

    def find_spec(self, name: str, _path: object, _target: object = None, /) -> None:
        if name in sys.stdlib_module_names:
            raise ModuleNotFoundError(f"{name} is not in a browser's Python", name=name)


def spare_the_stack() -> None:
    """Have `functools` use its caches in Python. They are slower, but take no stack."""
    del sys.modules["_functools"]._lru_cache_wrapper, sys.modules["functools"]


def launch(args: list[str], env: list[list[str]]) -> None:
    """Do what `python ARGS` does, for `-c` and for a compiled file."""
    os.environ.update((name, value) for name, value in env)
    if "GRADE_SPARE_STACK" in os.environ:
        spare_the_stack()
    if args[0] == "-c":
        code, sys.argv = compile(args[1], "<string>", "exec"), ["-c", *args[2:]]
    else:
        with open(args[0], "rb") as compiled:
            code, sys.argv = marshal.loads(compiled.read()[PYC_HEADER_BYTES:]), args
    sys.path[:0] = [os.path.dirname(args[0]), *os.environ.get("PYTHONPATH", "").split()]
    main = sys.modules["__main__"] = type(sys)("__main__")
    exec(code, vars(main))  # noqa: S102


for module in COMMON.split():
    __import__(module)
sys.meta_path.append(Lacking())
# The collector then passes over all of this as a job ends.
gc.freeze()
