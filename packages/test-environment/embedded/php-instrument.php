<?php

/**
 * Without an extension, PHP has no hook for an exception that is caught. So each function's body
 * and each `try` block gets an inner `try` that shows the exception to the probe and throws it on.
 * Every line keeps its number. Null where the result would not parse.
 */
function bugbot_instrument(string $source)
{
    $probe = var_export(__DIR__ . '/php-probe.php', true);
    $close = '} catch (\Throwable $bugbotThrown) { '
        . "try { require_once $probe; " . '\BugbotProbe::saw($bugbotThrown); } catch (\Throwable $bugbotOwn) {} '
        . 'throw $bugbotThrown; }';
    $code = '';
    $isWrapped = [];
    $depth = 0;
    // The depth of brackets at which a function's head or a `try` began.
    $head = null;
    $previous = null;
    try {
        foreach (token_get_all($source, TOKEN_PARSE) as $token) {
            [$kind, $text] = is_array($token) ? $token : [$token, $token];
            if ($kind === T_TRY || ($kind === T_FUNCTION && $previous !== T_USE)) {
                $head = $head ?? $depth;
            } elseif ($kind === '(' || $kind === ')') {
                $depth += $kind === '(' ? 1 : -1;
            } elseif ($kind === ';' && $head === $depth) {
                $head = null;
            } elseif ($kind === '{' && $head === $depth) {
                [$isWrapped[], $head, $text] = [true, null, '{ try {'];
            } elseif (in_array($kind, ['{', T_CURLY_OPEN, T_DOLLAR_OPEN_CURLY_BRACES], true)) {
                $isWrapped[] = false;
            } elseif ($kind === '}' && array_pop($isWrapped)) {
                $text = "$close }";
            }
            $previous = $kind === T_WHITESPACE ? $previous : $kind;
            $code .= $text;
        }
        token_get_all($code, TOKEN_PARSE);
    } catch (Error $error) {
        return null;
    }
    return $code;
}
