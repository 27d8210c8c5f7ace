"""Writes `library.zip`: the standard library, compiled, so that no case has to compile a module.

It runs in the page's own interpreter. The zip is not compressed, since the download is.
"""

import importlib.util
import marshal
import sys
import zipfile

# Pyodide's bridge to JavaScript, the text of `help`, and large modules for networks and processes.
LEFT_OUT = """pyodide _pyodide webbrowser ctypes pydoc_data multiprocessing
email ftplib http imaplib mailbox poplib smtplib socketserver wsgiref xmlrpc"""
# These flags say that there is no source to check the file against.
HEADER = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)

source = next(path for path in sys.path if path.endswith(".zip"))
with zipfile.ZipFile(source) as given, zipfile.ZipFile("library.zip", "w") as library:
    for name in given.namelist():
        if name.endswith(".py") and not name.startswith(tuple(LEFT_OUT.split())):
            code = compile(given.read(name), name, "exec", dont_inherit=True, optimize=2)
            library.writestr(zipfile.ZipInfo(name + "c"), HEADER + marshal.dumps(code))
