"""Why a process ended before its work was done, from its status and its last words."""

import re
import signal

_CRASHED = "it crashed"
_NO_MEMORY = "it ran out of memory"
_OLD_PROCESSOR = "it used an instruction that this processor lacks"
_ENDED = "another program ended it"

_BY_SIGNAL = {
    "SIGKILL": "it was killed, by another program or by a system that was short of memory",
    "SIGTERM": _ENDED,
    "SIGHUP": _ENDED,
    "SIGILL": _OLD_PROCESSOR,
    "SIGXCPU": "it reached the system's limit of processor time",
    "SIGABRT": _CRASHED,
    "SIGBUS": _CRASHED,
    "SIGFPE": _CRASHED,
    "SIGSEGV": _CRASHED,
}
_BY_WINDOWS_STATUS = {
    0xC0000005: _CRASHED,
    0xC0000017: _NO_MEMORY,
    0xC000001D: _OLD_PROCESSOR,
    0xC00000FD: _CRASHED,
    0xC000012D: _NO_MEMORY,
    0xC0000135: "a library that it needs is missing",
    0xC0000139: "a library that it needs is too old",
    0xC000013A: _ENDED,
    0xC0000409: _CRASHED,
}
_SIGNAL_NAMES = {each.value: each.name for each in signal.Signals}
_FIRST_WINDOWS_STATUS = 0x80000000
_SHORT_OF_MEMORY = re.compile(r"MemoryError|bad_alloc|bad allocation")
_LONGEST_QUOTE = 300


def cause(status: int, error_output: str = "") -> str:
    """A clause such as `it crashed (SIGSEGV)`. Memory is blamed only on evidence."""
    if status >= _FIRST_WINDOWS_STATUS:
        code, known = f"status 0x{status:08X}", _BY_WINDOWS_STATUS.get(status)
    else:
        code = _SIGNAL_NAMES.get(-status, f"status {status}")
        known = _BY_SIGNAL.get(code)
    if _SHORT_OF_MEMORY.search(error_output):
        return f"{_NO_MEMORY} ({code})"
    if said := _last_words(error_output):
        return f"{known or 'it failed'} ({code}), and said “{said}”"
    return f"{known or 'it gave no reason'} ({code})"


def _last_words(error_output: str) -> str:
    """The last line that is not part of a stack trace."""
    lines = (line for line in reversed(error_output.splitlines()) if line.strip())
    return next((line for line in lines if not line.startswith((" ", "***"))), "")[:_LONGEST_QUOTE]
