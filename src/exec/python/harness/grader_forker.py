"""Forks a fresh process for each case. `sandbox::linux::forker` is the other half.

Whatever fails here ends the process before a submission runs, and the grader then starts each case
by itself. The modules in C are used bare, since their wrappers take longer to load than a case.
"""

from __future__ import annotations

import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PR_SET_PDEATHSIG, PR_SET_SECCOMP, SECCOMP_MODE_FILTER, SIGKILL = 1, 22, 2, 9
FILTERS, INSTRUCTION_BYTES = 2, 8


def serve() -> None:
    """Take requests until the grader leaves. Only a child returns, confined and with its case."""
    sockets: Any = __import__("_socket")
    kernel = Kernel()
    channel = int(os.environ["GRADE_CHANNEL"])
    requests = sockets.socket(fileno=channel)
    # A child's collector then leaves these pages alone, and so need not copy them.
    gc.freeze()
    while True:
        request, control, _, _ = requests.recvmsg(4, sockets.CMSG_SPACE(5 * 4))
        if not request:
            os._exit(0)
        child = int.from_bytes(request, "little")
        if child:
            requests.sendall(os.waitpid(child, 0)[1].to_bytes(4, "little"))
            continue
        descriptors = list(memoryview(control[0][2]).cast("i"))
        if os.fork() == 0:
            requests.detach()
            return become_case(kernel, descriptors, channel)
        for descriptor in descriptors:
            os.close(descriptor)


def become_case(kernel: Kernel, descriptors: list[int], channel: int) -> None:
    *streams, line = descriptors
    for given, standard in zip(streams, (0, 1, 2, channel)):
        os.dup2(given, standard)
        os.close(given)
    orders = b"".join(iter(lambda: os.read(line, 1 << 16), b""))
    os.setsid()
    kernel.prctl(PR_SET_PDEATHSIG, SIGKILL, 0)
    placeholder, orders = orders[:4], orders[4:]
    filters = []
    for _ in range(FILTERS):
        end = 2 + INSTRUCTION_BYTES * int.from_bytes(orders[:2], sys.byteorder)
        own_id = os.getpid().to_bytes(4, sys.byteorder)
        filters.append((orders[:2], orders[2:end].replace(placeholder, own_id)))
        orders = orders[end:]
    for length, program in filters:
        kernel.add_filter(length, program)
    for setting in orders.split(b"\0")[:-1]:
        name, _, value = os.fsdecode(setting).partition("=")
        os.environ[name] = value
    os.write(line, os.getpid().to_bytes(4, "little"))
    os.close(line)


class Kernel:
    """The one call that `os` lacks."""

    def __init__(self) -> None:
        ffi: Any = __import__("_ctypes")
        integer = type(ffi._SimpleCData)("Integer", (ffi._SimpleCData,), {"_type_": "i"})
        self.pointer = type(ffi._SimpleCData)("Pointer", (ffi._SimpleCData,), {"_type_": "z"})
        traits = {"_flags_": ffi.FUNCFLAG_CDECL, "_restype_": integer}
        function = type(ffi.CFuncPtr)("Function", (ffi.CFuncPtr,), traits)
        self.function = function(ffi.dlsym(ffi.dlopen(None), "prctl"))

    def prctl(self, option: int, first: int, second: object) -> None:
        if self.function(option, first, second, None, None) != 0:
            raise OSError("prctl failed")

    def add_filter(self, length: bytes, program: bytes) -> None:
        address = bytes(self.pointer(program))
        self.prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, length.ljust(len(address), b"\0") + address)
