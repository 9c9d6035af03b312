<?php

use PHPUnit\Event\Event;
use PHPUnit\TextUI\Configuration\Registry;

/** Logs each test of PHPUnit 10 and later, and of Pest 2 and later. Events go by name, as versions add some. */
final class BugbotTracer implements PHPUnit\Event\Tracer\Tracer
{
    private $current;

    public function trace(Event $event): void
    {
        $kind = substr(get_class($event), strlen('PHPUnit\Event\Test\\'));
        if (strpos(get_class($event), 'PHPUnit\Event\Test\\') !== 0) {
            return;
        }
        if (preg_match('/^BeforeFirstTestMethod(Errored|Failed)$/', $kind)) {
            BugbotProbe::unloaded(BugbotProbe::fileOf($event->testClassName()), self::describe($event->throwable()));
        }
        if (!method_exists($event, 'test') || !$event->test()->isTestMethod()) {
            return;
        }
        switch ($kind) {
            case 'PreparationStarted':
            case 'Prepared':
                $this->start($event);
                break;
            case 'Errored':
            case 'Failed':
            case 'AttemptErrored':
            case 'AttemptFailed':
                self::settle($event, 'failed', self::describe($event->throwable()));
                break;
            case 'Skipped':
            case 'MarkedIncomplete':
                self::settle($event, 'skipped');
                break;
            case 'Finished':
                self::settle($event, 'passed');
                $this->current = null;
                BugbotProbe::running(self::identify($event)[0], null);
                break;
            case 'PhpunitErrorTriggered':
                // Such as a data provider that throws.
                BugbotProbe::unloaded(self::identify($event)[0], $event->message());
                break;
            case 'PhpWarningTriggered':
            case 'WarningTriggered':
                self::warn($event, 'Warning', Registry::get()->failOnWarning());
                break;
            case 'PhpNoticeTriggered':
            case 'NoticeTriggered':
                self::warn($event, 'Notice', Registry::get()->failOnNotice());
                break;
        }
    }

    private function start(Event $event)
    {
        if ($this->current !== $event->test()->id()) {
            $this->current = $event->test()->id();
            BugbotProbe::running(...self::identify($event));
        }
    }

    /** PHPUnit lets the test pass, and fails the run as a whole where it is told to. */
    private static function warn(Event $event, string $level, bool $fails)
    {
        foreach (['wasSuppressed', 'ignoredByBaseline'] as $isIgnored) {
            if (method_exists($event, $isIgnored) && $event->$isIgnored()) {
                return;
            }
        }
        // The handler is still running, so the calls that led to the warning follow its own.
        $trace = debug_backtrace(DEBUG_BACKTRACE_IGNORE_ARGS);
        $index = array_search($event->file(), array_map(fn ($call) => $call['file'] ?? null, $trace), true);
        BugbotProbe::warned($level, $event->message(), $event->file(), $index ? array_slice($trace, $index + 1) : []);
        if ($fails && BugbotProbe::relative($event->file()) !== null) {
            self::settle($event, 'failed', "$level: {$event->message()}\n{$event->file()}:{$event->line()}");
        }
    }

    private static function settle(Event $event, string $status, $failure = null)
    {
        [$file, $name] = self::identify($event);
        BugbotProbe::result($file, $name, $status, $failure);
    }

    private static function identify(Event $event): array
    {
        $test = $event->test();
        $class = $test->className();
        // Pest keeps a test's own words in its TestDox name.
        $name = property_exists($class, '__filename')
            ? $test->testDox()->prettifiedMethodName()
            : "$class > " . preg_replace('/( \((repetition|attempt) \d+ of \d+\))+$/', '', $test->name());
        return [BugbotProbe::fileOf($class), $name];
    }

    private static function describe($error): string
    {
        $text = trim($error->description()) . "\n" . $error->stackTrace();
        return $error->hasPrevious() ? "$text\nCaused by " . self::describe($error->previous()) : $text;
    }
}
