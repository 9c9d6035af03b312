"""Runs unittest's or Django's tests, and gives bugbot_probe each result and the running test.

    bugbot_unittest.py files FILE...        these files, with unittest
    bugbot_unittest.py all [FOLDER...]      every test file but those in the folders
    bugbot_unittest.py django ARGUMENT...   as `python -m django`
    bugbot_unittest.py manage.py ARGUMENT...

It hooks into unittest's loader and suite, which every TEST_RUNNER of Django builds on.
"""

import os
import re
import runpy
import sys
import unittest
from os.path import abspath, dirname, isfile, join, relpath
from traceback import format_exception

import bugbot_probe as probe

TEST_FILE = re.compile(r"(test.*|.*_tests?)\.py$")
FOREIGN = re.compile(r"\.|(node_modules|site-packages|vendor|third_party|testdata|docs?|build)$")
START = os.getcwd()


def text_of(error):
    kind, value, traceback = error
    while traceback and is_plumbing(traceback.tb_frame.f_globals):
        traceback = traceback.tb_next
    return "".join(format_exception(kind, value, traceback))


def is_plumbing(names):
    return "__unittest" in names or names is globals()


def identify(test):
    kind = type(test)
    path = getattr(sys.modules.get(kind.__module__), "__file__", None)
    method = getattr(test, "_testMethodName", "runTest")
    # Doctests and wrapped functions share one class and one method.
    name = test.id() if method == "runTest" else kind.__qualname__ + " > " + method
    return path and probe.project_file(path), name


class Reporter:
    """Listens to one result object, whatever its class."""

    def __init__(self, result):
        self.result = result
        self.identity = (None, "")
        self.set_up_outcome = ("failed", "")
        result.failfast = False
        self.listen("addSuccess", lambda test: self.report(test, "passed"))
        self.listen("addError", self.fail)
        self.listen("addFailure", self.fail)
        self.listen("addSubTest", lambda test, _subtest, error: error and self.fail(test, error))
        self.listen("addSkip", lambda test, _reason: self.report(test, "skipped"))
        self.listen("addExpectedFailure", lambda test, _error: self.report(test, "skipped"))
        self.listen("addUnexpectedSuccess", self.pass_unexpectedly)

    def listen(self, name, listener):
        original = getattr(self.result, name, None)

        def both(*arguments):
            listener(*arguments)
            return original(*arguments)

        if original:
            setattr(self.result, name, both)

    def start(self, test):
        self.identity = identify(test)
        probe.enter(*self.identity)

    def fail(self, test, error):
        self.report(test, "failed", text_of(error))

    def pass_unexpectedly(self, test):
        self.report(test, "failed", "It is marked as an expected failure, and passed.")

    def report(self, test, status, text=""):
        # In the place of a module that did not load, the loader puts a test of its own.
        if type(test).__module__ == "unittest.loader":
            if status == "failed" and test._testMethodName not in unloaded:
                probe.record("unloaded", None, "", status, text)
        elif not isinstance(test, unittest.TestCase) and test.id().startswith("setUp"):
            self.set_up_outcome = (status, text)
        else:
            # A subtest, or the teardown of a class or module, counts towards the last test.
            probe.record("test", *self.identity, status, text)


reporter = None
unloaded = set()


def around(owner):
    """Replaces the method of this name. The new one gets the old one as its first argument."""

    def replace(function):
        original = getattr(owner, function.__name__)
        setattr(owner, function.__name__, lambda *a, **k: function(original, *a, **k))

    return replace


@around(unittest.TestSuite)
def run(original, suite, result, *arguments, **options):
    global reporter
    # This is an inner suite, or one that a test runs by itself.
    if reporter:
        return original(suite, result, *arguments, **options)
    reporter = Reporter(result)
    try:
        return original(suite, result, *arguments, **options)
    finally:
        reporter = None
        probe.enter()


@around(unittest.TestSuite)
def _handleModuleFixture(original, suite, test, result):
    # The first call for each test. Django loads its fixtures before startTest.
    if reporter and result is reporter.result:
        reporter.start(test)
    original(suite, test, result)


@around(unittest.TestSuite)
def _handleClassSetUp(original, suite, test, result):
    original(suite, test, result)
    # unittest passes over these tests in silence.
    if reporter and result is reporter.result:
        if getattr(test, "_classSetupFailed", False) or getattr(result, "_moduleSetUpFailed", False):
            reporter.report(test, *reporter.set_up_outcome)


def load(name, path):
    file = probe.project_file(path)
    probe.enter(file)
    try:
        __import__(name)
        return sys.modules[name]
    except unittest.SkipTest:
        raise
    except (Exception, SystemExit):
        unloaded.add(name)
        probe.record("unloaded", file, "", "failed", text_of(sys.exc_info()))
        raise
    finally:
        probe.enter()


def load_tests_of(loader, name, path):
    try:
        return loader.loadTestsFromModule(load(name, path))
    except unittest.SkipTest:
        return loader.suiteClass()
    except (Exception, SystemExit) as error:
        return loader.suiteClass([unittest.loader._FailedTest(name, error)])


@around(unittest.TestLoader)
def _get_module_from_name(original, loader, name):
    if reporter:
        return original(loader, name)
    path = join(loader._top_level_dir or START, *name.split("."))
    return load(name, path + ".py" if isfile(path + ".py") else join(path, "__init__.py"))


@around(unittest.TestLoader)
def loadTestsFromName(original, loader, name, module=None):
    path = join(START, *name.split(".")) + ".py"
    if reporter or module or not isfile(path):
        return original(loader, name, module)
    # Django refuses a model that is imported under a second name, such as src.shop.models.
    top = above_package(path)
    is_on_path = top != dirname(path) and top in map(abspath, sys.path)
    return load_tests_of(loader, module_name(path, top) if is_on_path else name, path)


def above_package(path):
    folder = dirname(path)
    while folder != START and isfile(join(folder, "__init__.py")):
        folder = dirname(folder)
    return folder


def module_name(path, top):
    return relpath(path, top)[: -len(".py")].replace(os.sep, ".")


def test_files(ignored):
    for folder, folders, files in os.walk(START):
        folders[:] = sorted(
            name
            for name in folders
            if not FOREIGN.match(name)
            and join(folder, name) not in ignored
            and not isfile(join(folder, name, "pyvenv.cfg"))
        )
        for name in sorted(filter(TEST_FILE.match, files)):
            path = join(folder, name)
            # A script such as testserver.py may start working when it is imported.
            with open(path, "rb") as file:
                if re.search(rb"(?m)^\s*class\s|load_tests", file.read()):
                    yield path


def run_files(paths):
    loader, suite = unittest.TestLoader(), unittest.TestSuite()
    for path in paths:
        # `discover -s tests` lets tests import their neighbours by bare name.
        top = above_package(path)
        sys.path.extend(folder for folder in [top, dirname(path)] if folder not in sys.path)
        is_in_package = top != dirname(path)
        name = module_name(path, top if is_in_package or "." in relpath(top, START)[1:] else START)
        suite.addTest(load_tests_of(loader, name, path))
    sys.exit(not unittest.TextTestRunner().run(suite).wasSuccessful())


def main(mode, *arguments):
    sys.path[0] = START
    if mode in ("files", "all"):
        paths = [abspath(name) for name in arguments]
        sys.argv = ["python -m unittest"]
        run_files(paths if mode == "files" else list(test_files(paths)))
    # A variable that the user or the project's CI has set outranks the settings that were found.
    if os.environ.get("DJANGO_SETTINGS_MODULE"):
        arguments = [word for word in arguments if not word.startswith("--settings=")]
    sys.argv = [mode, *arguments]
    if mode == "django":
        runpy.run_module("django", run_name="__main__", alter_sys=True)
    else:
        sys.path.insert(0, dirname(abspath(mode)))
        runpy.run_path(abspath(mode), run_name="__main__")


if __name__ == "__main__":
    main(*sys.argv[1:])
