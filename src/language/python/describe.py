"""Prints what `language::toolchain` needs to know about this interpreter."""

import os
import sys

print("Python " + sys.version.split()[0])
print(os.path.realpath(getattr(sys, "_base_executable", sys.executable)))
print(sys.base_prefix)
print(os.path.dirname(os.__file__))
