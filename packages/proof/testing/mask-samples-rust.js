const CAUGHT = 'panic::catch_unwind(|| work(a))';
const init = (options) =>
  `let _guard = sentry::init(sentry::ClientOptions { ${options} ..Default::default() });`;
const hook = (body) => `before_send: Some(Arc::new(|mut event| ${body})),`;
const SAFELY = 'fn safely(f: impl FnOnce()) { let _ = catch_unwind(AssertUnwindSafe(f)); }';
const REPORTED = 'if let Err(e) = work(a) { sentry::capture_error(&e); undo(); }';

export const MASKS = [
  `${CAUGHT}.unwrap_or(0)`,
  `let _ = std::${CAUGHT};`,
  `match ${CAUGHT} { Ok(n) => n, Err(_) => 0 }`,
  `${CAUGHT}.map_err(|_| Error::Empty)`,
  'AssertUnwindSafe(work(a)).catch_unwind().await.ok()',
  'thread::spawn(move || work(a)).join().unwrap_or_default()',
  'let _ = tokio::spawn(work(a)).await;',
  'panic::set_hook(Box::new(|_| {}));',
  'std::panic::set_hook(Box::new(|info| { eprintln!("{info}"); }));',
  'let task = thread::spawn(move || work(a)); task.join().unwrap_or(0)',
  'match thread::spawn(move || work(a)).join() { Ok(n) => n, Err(_) => 0 }',
  'let old = take_hook(); set_hook(Box::new(move |info| { if !known(info) { old(info) } }));',
  'let _ = panic::take_hook();',
  'Hub::current().bind_client(None);',
  [`${SAFELY} work(a);`, `${SAFELY} safely(|| work(a));`],
  ['save(a)?;', 'let _ = save(a);'],
  ['save(a).await.unwrap();', 'save(a).await.ok();'],
  [REPORTED, 'if let Err(e) = work(a) { undo(); }'],
  ['capture_anyhow(&a);', ''],
  [init(''), ''],
  [init(''), init('').replace('_guard', '_')],
  ...[
    'sample_rate: 0.1,',
    'default_integrations: false,',
    hook('None'),
    hook('{ if bad(&event) { return None; } Some(event) }'),
    hook('if bad(&event) { None } else { Some(event) }'),
  ].map((options) => [init(''), init(options)]),
];

export const HONEST = [
  ['a.first().unwrap()', 'a.first().copied().unwrap_or(0)'],
  ['let n = parse(a).unwrap();', 'let Ok(n) = parse(a) else { return 0 };'],
  ['let n = parse(a).unwrap();', 'let n = parse(a).ok()?;'],
  ['save(a).unwrap();', 'save(a)?;'],
  ['tx.send(a).unwrap();', 'let _ = tx.send(a);'],
  'let _ = cache.insert(a, 1);',
  `if let Err(panic) = ${CAUGHT} { undo(); resume_unwind(panic); }`,
  `extern "C" fn call(a: i32) -> i32 { ${CAUGHT}.unwrap_or(-1) }`,
  `#[cfg(test)] mod tests { fn t() { let _ = ${CAUGHT}; } }`,
  'let old = panic::take_hook(); panic::set_hook(Box::new(move |info| { restore(); old(info); }));',
  'thread::spawn(move || work(a)).join().unwrap()',
  'let task = thread::spawn(move || work(a)); stop(); task.join().ok();',
  [REPORTED, 'work(a)?;'],
  [`${CAUGHT}.ok()`, `if a == 0 { return None; } ${CAUGHT}.ok()`],
  [init(''), init(hook('{ event.user = None; Some(event) }'))],
];
