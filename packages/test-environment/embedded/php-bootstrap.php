<?php

// Stands in for the project's bootstrap file, and includes it. The process of an isolated test
// includes this file as well.
require_once __DIR__ . '/php-probe.php';
BugbotProbe::$isRunner = !function_exists('__phpunit_run_isolated_test');

register_shutdown_function(static function () {
    $error = error_get_last();
    if ($error && $error['type'] & (E_ERROR | E_COMPILE_ERROR)) {
        // A script that ran out of memory has none left for this.
        ini_set('memory_limit', '-1');
        // Sentry's SDK, Symfony and Laravel each have a class for a fatal error.
        $level = $error['type'] === E_ERROR ? 'Error' : 'Compile Error';
        BugbotProbe::thrown(['FatalErrorException', 'FatalError'], "$level: $error[message]", $error['file'], []);
    }
});

if (getenv('BUGBOT_BOOTSTRAP')) {
    require_once getenv('BUGBOT_BOOTSTRAP');
}

if (BugbotProbe::$isRunner && !BugbotProbe::setting('hasListeners')) {
    require_once __DIR__ . '/php-tracer.php';
    // To name an extension in a file of PHPUnit 9's format would make that file invalid.
    method_exists(PHPUnit\Event\Facade::class, 'instance')
        ? PHPUnit\Event\Facade::instance()->registerTracer(new BugbotTracer())
        : PHPUnit\Event\Facade::registerTracer(new BugbotTracer());
}
