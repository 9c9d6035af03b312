<?php

// Writes the log that test-log.ts reads. The watched files call `saw`: see php-instrument.php.
final class BugbotProbe
{
    const MAX_FRAMES = 200;
    const MAX_PER_TEST = 100;

    /** False in the process that PHPUnit starts for an isolated test. */
    public static $isRunner = false;
    private static $settings;
    private static $seen = [];

    public static function setting(string $name)
    {
        self::$settings = self::$settings ?? json_decode(file_get_contents(__DIR__ . '/settings.json'), true);
        return self::$settings[$name];
    }

    /** The repository's path of a file, or null for one that is not the project's own. */
    public static function relative($file)
    {
        $root = realpath(self::setting('root')) . '/';
        $path = is_string($file) ? realpath($file) : false;
        if ($path === false || strpos($path, $root) !== 0) {
            return null;
        }
        $path = substr($path, strlen($root));
        return strpos($path, self::setting('vendor') . '/') === 0 ? null : $path;
    }

    /** The file of a test's class, also where it inherits the test. Pest's classes are evaluated. */
    public static function fileOf(string $className)
    {
        $class = new ReflectionClass($className);
        return self::relative($class->getStaticProperties()['__filename'] ?? $class->getFileName());
    }

    public static function running($file, $name)
    {
        self::$seen = [];
        self::write(['kind' => 'running', 'file' => $file, 'name' => $name]);
    }

    public static function result($file, string $name, string $status, $failure = null)
    {
        self::write(['kind' => 'result'] + compact('file', 'name', 'status', 'failure'));
    }

    public static function unloaded($file, string $message)
    {
        self::write(['kind' => 'unloaded', 'file' => $file, 'message' => $message]);
    }

    public static function saw(Throwable $error)
    {
        [$file, $trace] = [$error->getFile(), $error->getTrace()];
        // Up to version 9, PHPUnit turns a warning into an exception of its own.
        if (preg_match('/^PHPUnit\\\\Framework\\\\Error\\\\(\w+)$/', get_class($error), $level)) {
            self::warned($level[1], $error->getMessage(), $file, array_slice($trace, 1));
        } else {
            self::thrown([get_class($error)], $error->getMessage(), $file, $trace);
        }
    }

    /** In the words in which Sentry's SDK reports what PHP only warns of. */
    public static function warned(string $level, string $message, string $file, array $trace)
    {
        self::thrown(['ErrorException'], "$level: $message", $file, $trace);
    }

    public static function thrown(array $types, string $message, string $file, array $trace)
    {
        $key = "$types[0] $file $message";
        if (!self::setting('watch') || isset(self::$seen[$key]) || count(self::$seen) >= self::MAX_PER_TEST) {
            return;
        }
        // Each entry of a trace names a function, and the file that called it.
        $frames = [];
        foreach (array_merge(array_slice($trace, 0, self::MAX_FRAMES), [[]]) as $call) {
            $own = self::relative($file);
            if ($own !== null) {
                $frames[] = ['file' => $own, 'function' => $call['function'] ?? null];
            }
            $file = $call['file'] ?? null;
        }
        if (array_intersect(array_column($frames, 'file'), self::setting('watch'))) {
            self::$seen[$key] = true;
            $isEarly = !self::$isRunner;
            self::write(['kind' => 'thrown'] + compact('types', 'message', 'frames', 'isEarly'));
        }
    }

    private static function write(array $entry)
    {
        $line = json_encode($entry, JSON_INVALID_UTF8_SUBSTITUTE | JSON_PARTIAL_OUTPUT_ON_ERROR);
        file_put_contents(__DIR__ . '/log.jsonl', "$line\n", FILE_APPEND);
    }
}
