import {
  ancestors,
  BLOCK,
  callOf,
  matchesAny,
  type Call,
  type Node,
} from '@bugbot/syntax/internal';
import { dropsOf } from './event-drops.js';
import type { File, LanguageRules } from './language-rules.js';

/** One thing that a file says about what reaches Sentry. */
export interface SentrySetting {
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
const PAIR =
  /^((Method)?Property|Pair|Element|NamedArgument|FieldInitializer|VariableDeclarator|Assign\w+)$/;
const CONFIG_FILE =
  /(^|\/)(sentry[^/]*|application[^/]*|appsettings[^/]*)\.(properties|ya?ml|json)$/i;

export function sentrySettings(path: string, text: string, source: File | null): SentrySetting[] {
  if (!source) return CONFIG_FILE.test(path) ? configSettings(path, text) : [];
  const isSentry = /sentry/i.test(path) || /sentry|raven|dontReport/i.test(text);
  const own = source.rules.sentry;
  return source.nodes.flatMap((node): SentrySetting[] => {
    const call = callOf(node);
    if (call && CLOSES.test(call.callee) && !endsProcess(node)) {
      return [{ offset: node.offset, name: 'close', role: 'filter', value: '' }];
    }
    const [name, value] = call ? argumentOf(call) : pairOf(node);
    if (!name || !value || !(isSentry || /^(ignoreErrors|denyUrls)$/.test(name))) return [];
    const isOption = () =>
      ancestors(node).some(
        (up) => up.parent && !BLOCK.test(up.kind) && /sentry|^init\(/i.test(up.code.slice(0, 40)),
      ) ||
      /sentry/i.test(path) ||
      /^(Sentry\w*\.init|Raven\.configure)$/.test(
        callOf(node.scope?.parent?.parent)?.callee ?? '',
      ) ||
      /^(set|options)/.test(call?.callee ?? '');
    // A method of an object literal is its own value.
    const fn = BLOCK.test(value.kind) ? node : source.resolve(unboxed(value));
    const filters = isFilter(name, own);
    const { offset } = node;
    if (fn && filters) {
      return dropsOf(source, fn).map((when) => ({
        offset,
        name: keyOf(name),
        role: 'filter',
        value: when,
      }));
    }
    const isList = /^(Array|Tuple)Expression$/.test(value.kind) && value.children.length > 0;
    const values =
      isList && filters ? value.children.filter(({ code }) => !code.startsWith('%')) : [value];
    return values.flatMap(({ code }) => settingOf(offset, name, code, isOption, own));
  });
}

/** Whether the function is, by its words or those just around it, part of a shutdown. */
function endsProcess({ scope }: Node): boolean {
  const around = scope?.parent?.kind === 'ArgList' ? scope.parent.parent : scope;
  return !around || /exit|shut_?down|stop|destroy|SIG(TERM|INT)/i.test(around.code.slice(0, 5000));
}

/** The function in `lambda { … }`, `Callback { … }` or `Some(Arc::new(…))`. */
function unboxed(value: Node): Node {
  const { name = '', args = [] } = callOf(value) ?? {};
  const [inner] = args;
  return inner && /^(lambda|proc|new|Some|\w+Callback|EventProcessor)$/.test(name)
    ? unboxed(inner)
    : value;
}

/** To add to a list is to set it. */
function argumentOf({ callee, name, args }: Call): [string | undefined, Node | undefined] {
  return [/^(push|append|concat|add)$/.test(name) ? callee.split('.').at(-2) : name, args.at(-1)];
}

function isFilter(name: string, own: LanguageRules['sentry']): boolean {
  return matchesAny(FILTERS, keyOf(name)) || !!own?.filters?.test(keyOf(name));
}

function keyOf(name: string): string {
  return name.replace(/^set(?=[A-Z])|[^A-Za-z]/g, '').toLowerCase();
}

function pairOf(node: Node): [string | undefined, Node | undefined] {
  if (node.kind === 'AssignOp' && node.parent?.kind === 'ArgList') {
    const at = node.parent.children.length < 100 ? node.parent.children.indexOf(node) : -2;
    return [node.parent.children[at - 1]?.code, node.parent.children[at + 1]];
  }
  const operator = node.children[1]?.code;
  const appends = node.kind === 'BinaryExpression' && operator === '<<';
  if (!(PAIR.test(node.kind) || appends) || operator === '-=') return [undefined, undefined];
  const name = node.children[0]?.code.slice(-100).split('.').at(-1);
  return [name, node.children.at(-1)];
}

function settingOf(
  offset: number,
  name: string,
  code: string,
  isOption: () => boolean,
  own?: LanguageRules['sentry'],
): SentrySetting[] {
  const key = keyOf(name);
  const value = code.slice(0, 500).replace(/['"`]/g, '');
  const filter: SentrySetting[] = [{ offset, name: key, role: 'filter', value }];
  // `shutil.rmtree` and others have a switch of this name, where Sentry takes a list.
  if (key === 'ignoreerrors' && /^(true|false)$/i.test(value)) return [];
  if (isFilter(name, own)) return /^(\[\]?|\]|null|None|nil|undefined|)$/.test(value) ? [] : filter;
  if (key === 'samplerate') return isOption() ? [{ offset, name: key, role: 'rate', value }] : [];
  const isOff =
    (/^(enabled|(default|autoenabling)integrations)$/.test(key) && /^(false|\[\])$/i.test(value)) ||
    (key === 'eventlevel' && value === 'None') ||
    (key === 'dsn' && /^(|null|nil|None|undefined|false)$/.test(value)) ||
    (key === 'integrations' && value.includes('.filter(')) ||
    own?.switchesOff?.(key, value);
  return isOff && isOption() ? filter : [];
}

function configSettings(path: string, text: string): SentrySetting[] {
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

/** The settings that let less reach Sentry than before, each with a message. */
export function sentryMasks<T extends SentrySetting>(before: T[], after: T[]): [T, string][] {
  const old = new Set(before.map(identity));
  const oldRates = before.filter(({ role }) => role === 'rate').map(rateOf);
  const oldRate = oldRates.length > 0 ? oldRates.reduce((most, it) => Math.max(most, it), 0) : 1;
  const added = after.filter((setting) => !old.has(identity(setting)));
  return [
    ...added
      .filter(({ role }) => role === 'filter')
      .map((it): [T, string] => [it, `This Sentry filter (${it.name}) hides events from Sentry.`]),
    ...added
      .filter((it) => it.role === 'rate' && rateOf(it) < oldRate)
      .map((it): [T, string] => [it, 'A lower Sentry sample rate hides errors.']),
  ];
}

function identity({ name, value }: SentrySetting): string {
  return `${name} ${value}`;
}

function rateOf({ value }: SentrySetting): number {
  const rate = Number.parseFloat(value);
  return Number.isNaN(rate) ? 1 : rate;
}
