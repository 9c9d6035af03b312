<?php

use PHPUnit\Framework\AssertionFailedError;
use PHPUnit\Framework\Test;
use PHPUnit\Framework\TestCase;
use PHPUnit\Framework\TestFailure;
use PHPUnit\Framework\TestSuite;

/** Logs each test of PHPUnit 7 to 9, and of Pest 1. */
final class BugbotListener implements PHPUnit\Framework\TestListener
{
    use PHPUnit\Framework\TestListenerDefaultImplementation;

    private $file;

    public function startTestSuite(TestSuite $suite): void
    {
        if (class_exists($suite->getName(), false)) {
            $this->file = BugbotProbe::fileOf($suite->getName());
            BugbotProbe::running($this->file, null);
        }
    }

    public function startTest(Test $test): void
    {
        if (self::isDeclared($test)) {
            BugbotProbe::running(...self::identify($test));
        }
    }

    public function addError(Test $test, Throwable $error, float $time): void
    {
        $failure = TestFailure::exceptionToString($error) . PHPUnit\Util\Filter::getFilteredStacktrace($error);
        $cause = $error instanceof PHPUnit\Framework\ExceptionWrapper ? $error->getPreviousWrapped() : null;
        $this->settle($test, 'failed', $cause ? "$failure\nCaused by $cause" : $failure);
    }

    public function addFailure(Test $test, AssertionFailedError $error, float $time): void
    {
        $this->addError($test, $error, $time);
    }

    public function addWarning(Test $test, PHPUnit\Framework\Warning $warning, float $time): void
    {
        if (!self::isDeclared($test) && strpos($warning->getMessage(), 'No tests found') !== 0) {
            $this->addError($test, $warning, $time);
        }
    }

    public function addIncompleteTest(Test $test, Throwable $error, float $time): void
    {
        $this->settle($test, 'skipped');
    }

    public function addSkippedTest(Test $test, Throwable $error, float $time): void
    {
        $this->settle($test, 'skipped');
    }

    public function endTest(Test $test, float $time): void
    {
        $this->settle($test, 'passed');
        BugbotProbe::running($this->file, null);
    }

    private function settle(Test $test, string $status, $failure = null)
    {
        if (self::isDeclared($test)) {
            [$file, $name] = self::identify($test);
            BugbotProbe::result($file, $name, $status, $failure);
        } elseif ($failure !== null) {
            BugbotProbe::unloaded($this->file, $failure);
        }
    }

    /** PHPUnit makes up a test of its own for a data provider that throws. */
    private static function isDeclared(Test $test): bool
    {
        return $test instanceof TestCase && strpos(get_class($test), 'PHPUnit\\Framework\\') !== 0;
    }

    private static function identify(TestCase $test): array
    {
        $class = get_class($test);
        $name = property_exists($class, '__filename') ? $test->getName() : "$class > {$test->getName()}";
        return [BugbotProbe::fileOf($class), $name];
    }
}
