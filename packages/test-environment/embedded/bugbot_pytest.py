"""A pytest plugin that appends results, and exceptions in watched files, to a JSON Lines file."""

import os
import sys
import threading

# Bound now, since tests patch these modules.
from functools import lru_cache
from json import dumps, loads
from os import write
from os.path import isfile, realpath

import pytest

MAX_THROWN = 1000
MAX_THROWN_AT_ONE_PLACE = 20
MAX_FRAMES = 100
MAX_TEXT = 16 * 1024

settings = loads(os.environ["BUGBOT_PYTEST"])
root = realpath(settings["root"]) + os.sep
watched = frozenset(settings["watch"])
descriptor = os.open(settings["report"], os.O_WRONLY | os.O_APPEND)
messages_by_place = {}
thrown_count = 0


def emit(**record):
    write(descriptor, (dumps(record) + "\n").encode())


@lru_cache(maxsize=None)
def project_file(name):
    path = realpath(name)
    if path.startswith(root) and "site-packages" not in path.split(os.sep) and isfile(path):
        return path[len(root) :]
    return None


class Reporter:
    def __init__(self, config):
        self.rootdir = str(config.rootdir)

    def pytest_collectreport(self, report):
        if report.failed:
            self.record("unloaded", report)

    def pytest_runtest_logreport(self, report):
        # An expected failure arrives as skipped. A plugin that retries adds the outcome "rerun".
        if report.failed or report.skipped or (report.passed and report.when == "call"):
            self.record("test", report)

    def record(self, kind, report):
        file, _, name = report.nodeid.partition("::")
        names, bracket, parameters = name.partition("[")
        text = report.longreprtext if report.failed else ""
        emit(
            kind=kind,
            file=project_file(os.path.join(self.rootdir, file)),
            name=names.replace("::", " > ") + bracket + parameters,
            status=report.outcome,
            text=text if len(text) <= MAX_TEXT else text[: MAX_TEXT // 2] + text[-MAX_TEXT // 2 :],
        )


@pytest.hookimpl(hookwrapper=True)
def pytest_load_initial_conftests(early_config):
    # Keeps pytest-cov from starting: a few files miss any threshold, and it takes sys.settrace.
    early_config.known_args_namespace.cov_source = []
    yield


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    config.option.stepwise = False
    # The workers of pytest-xdist send their reports to the main process.
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(Reporter(config))


def pytest_runtest_logstart():
    # Python drops a trace function that meets the recursion limit.
    if watched and not hasattr(sys, "monitoring"):
        sys.settrace(trace_call)


def is_watched(code):
    try:
        return project_file(code.co_filename) in watched
    except Exception:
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
    global thrown_count
    try:
        deeper = traceback and traceback.tb_next
        if thrown_count >= MAX_THROWN or (deeper and is_watched(deeper.tb_frame.f_code)):
            return
        frames = frames_of(frame, traceback)
        kind = type(error).__name__
        messages = messages_by_place.setdefault((kind, *frames[0].values()), set())
        message = message_of(error)
        if message not in messages and len(messages) < MAX_THROWN_AT_ONE_PLACE:
            messages.add(message)
            thrown_count += 1
            emit(kind="thrown", types=[kind], message=message, frames=frames)
    except Exception:
        # An error here would be raised inside the code under test.
        pass


def on_raise(code, _offset, error):
    if is_watched(code):
        note(error, sys._getframe(1), error.__traceback__)


def trace_call(frame, _event, _argument):
    if not is_watched(frame.f_code):
        return None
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
