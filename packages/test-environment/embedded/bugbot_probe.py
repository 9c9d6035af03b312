"""Appends test results, and exceptions in watched files, to a JSON Lines file."""

import os
import sys
import threading

# Bound now, since tests patch these modules.
from functools import lru_cache
from json import dumps, loads
from os import write
from os.path import isfile, realpath

MAX_THROWN_IN_ONE_TEST = 200
MAX_THROWN_AT_ONE_PLACE = 20
MAX_THROWN_BYTES = 32 * 1024 * 1024
MAX_FRAMES = 100
MAX_TEXT = 16 * 1024

settings = loads(os.environ["BUGBOT_PYTHON"])
root = realpath(settings["root"]) + os.sep
watched = frozenset(settings["watch"])
descriptor = os.open(settings["report"], os.O_WRONLY | os.O_APPEND)
unwatched = set()
thrown_bytes = 0


class Span:
    """One test, or the loading of one file, with what has been thrown in it."""

    def __init__(self, file, name):
        self.during = {"file": file, "name": name}
        self.messages_by_place = {}
        self.count = 0


# One for all threads: a server's thread or a pool works for whichever test is running.
span = Span(None, None)


def enter(file=None, name=None):
    """Counts all throws from now on towards this test. With no name, the file is loading."""
    global span
    span = Span(file, name)
    # Python drops a trace function that meets the recursion limit.
    if watched and not hasattr(sys, "monitoring"):
        sys.settrace(trace_call)


def record(kind, file, name, status, text=""):
    if len(text) > MAX_TEXT:
        text = text[: MAX_TEXT // 2] + text[-MAX_TEXT // 2 :]
    emit(kind=kind, file=file, name=name, status=status, text=text)


def emit(**fields):
    return write(descriptor, (dumps(fields) + "\n").encode())


@lru_cache(maxsize=None)
def project_file(name):
    path = realpath(name)
    if path.startswith(root) and "site-packages" not in path.split(os.sep) and isfile(path):
        return path[len(root) :]
    return None


def is_watched(code):
    try:
        if project_file(code.co_filename) in watched:
            return True
        unwatched.add(code.co_filename)
    except Exception:
        pass
    return False


def frames_of(frame, traceback):
    """The project's frames, innermost first: those the exception has left, then the callers."""
    stack = []
    while traceback:
        stack.append(traceback.tb_frame)
        traceback = traceback.tb_next
    stack.reverse()
    if stack and stack[-1] is frame:
        stack.pop()
    while frame:
        stack.append(frame)
        frame = frame.f_back
    places = ((project_file(each.f_code.co_filename), each.f_code.co_name) for each in stack)
    return [{"file": file, "function": name} for file, name in places if file][:MAX_FRAMES]


def message_of(error):
    try:
        return str(error)[:1000]
    except Exception:
        return ""


def note(error, frame, traceback):
    global thrown_bytes
    try:
        current = span
        deeper = traceback and traceback.tb_next
        if current.count >= MAX_THROWN_IN_ONE_TEST or thrown_bytes >= MAX_THROWN_BYTES:
            return
        if deeper and is_watched(deeper.tb_frame.f_code):
            return
        frames = frames_of(frame, traceback)
        # Sentry gives the qualified name, such as Order.DoesNotExist.
        types = sorted({type(error).__name__, type(error).__qualname__})
        messages = current.messages_by_place.setdefault((*types, *frames[0].values()), set())
        message = message_of(error)
        if message not in messages and len(messages) < MAX_THROWN_AT_ONE_PLACE:
            messages.add(message)
            current.count += 1
            thrown_bytes += emit(
                kind="thrown", during=current.during, types=types, message=message, frames=frames
            )
    except Exception:
        # An error here would be raised inside the code under test.
        pass


def on_raise(code, _offset, error):
    if is_watched(code):
        note(error, sys._getframe(1), error.__traceback__)


def trace_call(frame, _event, _argument):
    # This runs for every call in the process, so the usual case makes no call of its own.
    if frame.f_code.co_filename in unwatched or not is_watched(frame.f_code):
        return None
    if sys.version_info >= (3, 7):
        frame.f_trace_lines = False
    return trace_frame


def trace_frame(frame, event, argument):
    if event == "exception":
        note(argument[1], frame, argument[2])
    return trace_frame


if watched and hasattr(sys, "monitoring"):
    # Ids 0, 1, 2 and 5 are set aside for debuggers, coverage, profilers and optimisers.
    TOOL = 4
    sys.monitoring.use_tool_id(TOOL, "bugbot")
    sys.monitoring.register_callback(TOOL, sys.monitoring.events.RAISE, on_raise)
    sys.monitoring.set_events(TOOL, sys.monitoring.events.RAISE)
elif watched:
    threading.settrace(trace_call)
    sys.settrace(trace_call)
