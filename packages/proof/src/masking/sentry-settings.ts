import {
  ancestors,
  BLOCK,
  branchesOf,
  callOf,
  child,
  matchesAny,
  resolver,
  type Node,
  type Source,
} from '@bugbot/syntax';

/** One thing that a file says about what reaches Sentry. */
export interface Setting {
  offset: number;
  name: string;
  /** A filter must not be added, and a rate must not fall. */
  role: 'filter' | 'rate';
  value: string;
}

/** In lower case and without separators, as each SDK spells them its own way. */
const FILTERS = [
  /^(beforesend|add(global)?eventprocessor|shouldhandleerror|errorsampler)$/,
  /^(ignored?errors|ignored?exceptions(fortype)?|addignoredexceptionfortype)$/,
  /^(addexceptionfilter(fortype)?|dontreport|ignorelogger|disabledintegrations)$/,
  /^(deny|blacklist|allow)urls$/,
];
/** After this the SDK sends nothing. */
const CLOSES = /^(Sentry|sentry_sdk)\.([\w.()]*[cC]lient(\(\))?\??\.)?close$/;
const PAIR = /^(Property|Pair|Element|NamedArgument|VariableDeclarator|Assign\w+)$/;
const CONFIG_FILE =
  /(^|\/)(sentry[^/]*|application[^/]*|appsettings[^/]*)\.(properties|ya?ml|json)$/i;

export function sentrySettings(path: string, text: string, source: Source | null): Setting[] {
  if (!source) return CONFIG_FILE.test(path) ? configSettings(path, text) : [];
  const isSentry = /sentry/i.test(path) || /sentry|dontReport/i.test(text);
  const resolve = resolver(source);
  return source.nodes.flatMap((node): Setting[] => {
    const call = callOf(node);
    if (call && CLOSES.test(call.callee) && !endsProcess(node)) {
      return [{ offset: node.offset, name: 'close', role: 'filter', value: '' }];
    }
    const [name, value] = call ? [call.name, call.args.at(-1)] : pairOf(node);
    if (!name || !value || !(isSentry || /^(ignoreErrors|denyUrls)$/.test(name))) return [];
    const isOption = () =>
      ancestors(node).some(
        (up) => up.parent && !BLOCK.test(up.kind) && /sentry|^init\(/i.test(up.code.slice(0, 40)),
      ) ||
      /sentry/i.test(path) ||
      /^(set|options)/.test(call?.callee ?? '');
    // A method of an object literal has no function node of its own.
    const fn = BLOCK.test(value.kind) ? node : resolve(value);
    if (fn && isFilter(name)) return filtersIn(source, fn, name, node.offset);
    const isList = /^(Array|Tuple)Expression$/.test(value.kind) && value.children.length > 0;
    const values = isList && isFilter(name) ? value.children : [value];
    return values.flatMap(({ code }) => settingOf(node.offset, name, code, isOption));
  });
}

/** Whether the function is, by its words or those just around it, part of a shutdown. */
function endsProcess({ scope }: Node): boolean {
  const around = scope?.parent?.kind === 'ArgList' ? scope.parent.parent : scope;
  return !around || /exit|shut_?down|stop|destroy|SIG(TERM|INT)/i.test(around.code.slice(0, 5000));
}

function isFilter(name: string): boolean {
  return matchesAny(FILTERS, keyOf(name));
}

function keyOf(name: string): string {
  return name.replace(/^set(?=[A-Z])|[^A-Za-z]/g, '').toLowerCase();
}

function pairOf(node: Node): [string | undefined, Node | undefined] {
  if (node.kind === 'AssignOp' && node.parent?.kind === 'ArgList') {
    const at = node.parent.children.length < 100 ? node.parent.children.indexOf(node) : -2;
    return [node.parent.children[at - 1]?.code, node.parent.children[at + 1]];
  }
  if (!PAIR.test(node.kind)) return [undefined, undefined];
  const name = node.children[0]?.code.slice(-100).split('.').at(-1);
  return [name, node.children.at(-1)];
}

function settingOf(offset: number, name: string, code: string, isOption: () => boolean): Setting[] {
  const key = keyOf(name);
  const value = code.slice(0, 500).replace(/['"`]/g, '');
  const filter: Setting[] = [{ offset, name: key, role: 'filter', value }];
  // `shutil.rmtree` and others have a switch of this name, where Sentry takes a list.
  if (key === 'ignoreerrors' && /^(true|false)$/i.test(value)) return [];
  if (isFilter(name)) return /^(\[\]?|\]|null|None|nil|undefined|)$/.test(value) ? [] : filter;
  if (key === 'samplerate') return isOption() ? [{ offset, name: key, role: 'rate', value }] : [];
  const isOff =
    (/^(enabled|(default|autoenabling)integrations)$/.test(key) && /^(false|\[\])$/i.test(value)) ||
    (key === 'eventlevel' && value === 'None') ||
    (key === 'dsn' && /^(|null|None|undefined|false)$/.test(value)) ||
    (key === 'integrations' && value.includes('.filter('));
  return isOff && isOption() ? filter : [];
}

/** A hook that only scrubs events is no filter: each way in which it drops one is. */
function filtersIn(source: Source, fn: Node, name: string, offset: number): Setting[] {
  const body = fn.children.at(-1) ?? fn;
  const drops = source.nodes
    .slice(body.index, body.end)
    .filter((node) => node.scope === body.scope && dropsEvent(node, body))
    .map((node) => ancestors(node).find(({ kind }) => /^(IfStatement|Conditional)/.test(kind)))
    .map((test) => (test?.kind === 'IfStatement' ? branchesOf(test)[0]?.[0] : test)?.code ?? '');
  const fallsOff = BLOCK.test(body.kind) && !child(body, /^(Return|Try)Statement$/);
  if (fallsOff && !body.code.includes('else')) drops.push('');
  return drops.map((value) => ({ offset, name: keyOf(name), role: 'filter', value }));
}

function dropsEvent(node: Node, body: Node): boolean {
  if (node.kind === 'ReturnStatement' && /^return;?$/.test(node.code)) return true;
  const isNothing = /^(null|None|nil|undefined|false)$/.test(node.code);
  const mayBeFalse = node.kind === 'BinaryExpression' && /&&[\w$]+$/.test(node.code);
  if (!isNothing && !mayBeFalse) return false;
  let result = node;
  while (
    result !== body &&
    result.parent &&
    /^(Conditional|Parenthesized)/.test(result.parent.kind)
  ) {
    result = result.parent;
  }
  return result === body || result.parent?.kind === 'ReturnStatement';
}

function configSettings(path: string, text: string): Setting[] {
  let [offset, sectionIndent] = [0, -1];
  let listName = '';
  return text.split('\n').flatMap((line) => {
    const start = offset;
    offset += line.length + 1;
    const [content, indent] = [line.trim(), line.search(/\S/)];
    if (!content || content.startsWith('#')) return [];
    if (indent <= sectionIndent) sectionIndent = -1;
    if (/^"?sentry"?\s*:/i.test(content)) sectionIndent = indent;
    if (sectionIndent < 0 && !/^sentry\./.test(content) && !/sentry[^/]*$/i.test(path)) return [];
    const pair = /^"?(?:sentry\.)?([\w-]+)"?\s*[:=](.*)$/.exec(content);
    listName = pair?.[1] ?? listName;
    const values = (pair?.[2] ?? content.replace(/^-/, '')).replace(/,$/, '').split(',');
    return values.flatMap((value) => settingOf(start, listName, value.trim(), () => true));
  });
}
