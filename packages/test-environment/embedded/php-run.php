<?php

// Runs PHPUnit or Pest as settings.json says. With `restore`, it undoes its changes to the checkout.
require __DIR__ . '/php-probe.php';
require __DIR__ . '/php-instrument.php';

/** Paths in a configuration file start from its folder, so the copy lies beside it. */
function bugbot_configuration_path(): string
{
    return dirname(BugbotProbe::setting('configuration') ?? '.') . '/.bugbot-phpunit.xml';
}

/** No flag turns off `stopOnFailure`, or adds a listener. */
function bugbot_write_configuration()
{
    $original = BugbotProbe::setting('configuration');
    $document = new DOMDocument();
    if (!($original === null ? $document->loadXML('<phpunit/>') : $document->load($original))) {
        exit(2);
    }
    $top = $document->documentElement;
    foreach (iterator_to_array($top->attributes) as $name => $attribute) {
        if (strpos($name, 'stopOn') === 0) {
            $top->removeAttribute($name);
        }
    }
    $bootstrap = $top->getAttribute('bootstrap');
    if ($bootstrap !== '' && $bootstrap[0] !== '/') {
        $bootstrap = dirname($original) . "/$bootstrap";
    }
    // The machine's own PHPUnit does not load the project's autoloader.
    $autoloader = realpath(BugbotProbe::setting('root') . '/' . BugbotProbe::setting('vendor') . '/autoload.php');
    $bootstrap = BugbotProbe::setting('bootstrap') ?? ($bootstrap ?: $autoloader);
    putenv('BUGBOT_BOOTSTRAP=' . ($bootstrap ? (realpath($bootstrap) ?: $bootstrap) : ''));
    $top->setAttribute('bootstrap', __DIR__ . '/php-bootstrap.php');

    if (BugbotProbe::setting('hasListeners')) {
        $listeners = $top->getElementsByTagName('listeners')->item(0)
            ?? $top->appendChild($document->createElement('listeners'));
        $listener = $listeners->appendChild($document->createElement('listener'));
        $listener->setAttribute('class', 'BugbotListener');
        $listener->setAttribute('file', __DIR__ . '/php-listener.php');
    }
    $document->save(bugbot_configuration_path());
}

/** Caches go by a file's time, so it stays as it was. */
function bugbot_rewrite(string $path, string $text)
{
    $time = filemtime($path);
    file_put_contents($path, $text);
    touch($path, $time);
}

/** The watched files that can be rewritten, by where their own text is kept meanwhile. */
function bugbot_watched(): array
{
    $paths = [];
    foreach (BugbotProbe::setting('watch') as $index => $file) {
        $path = BugbotProbe::setting('root') . "/$file";
        if (is_file($path) && is_writable($path) && BugbotProbe::relative($path) === $file) {
            $paths[__DIR__ . "/original-$index"] = $path;
        }
    }
    return $paths;
}

/** Runs one file or folder, or with null the configured suites. */
function bugbot_run($path): int
{
    $file = $path !== null && is_file($path) ? BugbotProbe::relative($path) : null;
    BugbotProbe::running($file, null);
    $log = __DIR__ . '/log.jsonl';
    $start = strlen(file_get_contents($log));
    $options = ['--configuration', bugbot_configuration_path(), '--no-coverage', '--colors=never'];
    $words = array_merge(BugbotProbe::setting('launcher'), $options, (array) $path);
    // escapeshellarg drops the bytes that the locale does not know.
    $process = popen("'" . implode("' '", str_replace("'", "'\\''", $words)) . "' 2>&1", 'r');
    $output = '';
    while (!feof($process)) {
        echo $part = fread($process, 8192);
        $output = substr($output . $part, -32768);
    }
    $status = pclose($process);
    $entries = file_get_contents($log, false, null, $start);
    if ($status !== 0 && !preg_match('/^\{"kind":"(result|unloaded|running".*,"name":)"/m', $entries)) {
        BugbotProbe::unloaded($file, $output);
    }
    return $status;
}

/** PHPUnit fails when it is given the file of a class that other tests extend. */
function bugbot_is_abstract($path): bool
{
    $text = $path !== null && is_file($path) ? file_get_contents($path) : '';
    return preg_match('/^(<\?php )?\s*(abstract class|trait) /m', $text)
        && !preg_match('/^\s*((final )?class |(it|test|describe)\()/m', $text);
}

if (($argv[1] ?? null) === 'restore') {
    @unlink(bugbot_configuration_path());
    foreach (bugbot_watched() as $original => $path) {
        if (is_file($original)) {
            bugbot_rewrite($path, file_get_contents($original));
        }
    }
    exit(0);
}

bugbot_write_configuration();
foreach (bugbot_watched() as $original => $path) {
    $code = bugbot_instrument(file_get_contents($path));
    if ($code !== null && copy($path, $original)) {
        bugbot_rewrite($path, $code);
    }
}
// PHPUnit 9 takes one path, and in every version a file that does not load stops all others.
$status = 0;
foreach (BugbotProbe::setting('paths') as $path) {
    $status = bugbot_is_abstract($path) ? $status : max($status, bugbot_run($path));
}
exit($status);
