import { oneLine, type Diagnosis } from '@bugbot/core/internal';
import * as v from 'valibot';
import { matchesRe2 } from '../matches-re2.js';
import { requiresSignatures, type BranchRule } from './branch-rules.js';
import { COMMIT_AUTHOR } from './is-own-commit.js';

/** What a rule of this type keeps bugbot from doing, where it covers bugbot's own branches. */
const OBSTACLES = new Map([
  ['creation', 'creating the branch'],
  ['update', 'pushing a revision'],
  ['pull_request', 'pushing a revision'],
  ['merge_queue', 'pushing a revision'],
  ['required_status_checks', 'pushing commits that are not checked yet'],
  ['required_deployments', 'pushing commits that are not deployed yet'],
  ['workflows', 'pushing commits that are not checked yet'],
  ['non_fast_forward', 'rewriting its commits'],
  ['required_linear_history', "merging the base in after a person's commit"],
]);

const PatternSchema = v.object({
  operator: v.picklist(['starts_with', 'ends_with', 'contains', 'regex']),
  pattern: v.string(),
  negate: v.nullish(v.boolean(), false),
});

interface RuledBranch {
  name: string;
  rules: BranchRule[];
}

interface RuledRepository {
  base: RuledBranch;
  /** One such as bugbot pushes. */
  own: RuledBranch;
  writesAsBot: () => Promise<boolean>;
  settingsUrl: string;
}

/** The listed rules do not say who may bypass them, so only a missing signature is a failure. */
export async function diagnoseRules(repository: RuledRepository): Promise<Diagnosis> {
  const { base, own, writesAsBot, settingsUrl } = repository;
  const signed = [base, own].find(({ rules }) => requiresSignatures(rules));
  const problems = [
    ...own.rules.flatMap(({ type }) => {
      const obstacle = OBSTACLES.get(type);
      return obstacle ? `The rule ${type} on ${own.name} keeps bugbot from ${obstacle}.` : [];
    }),
    ...unmetPatterns(own, /^branch_name_pattern$/, own.name),
    // A signed commit has addresses of GitHub's choice.
    ...(signed ? [] : [base, own]).flatMap((branch) =>
      unmetPatterns(branch, /_email_pattern$/, COMMIT_AUTHOR.email),
    ),
  ];
  const found = [...new Set(problems)];
  if (signed && !(await writesAsBot())) {
    const unsigned = `${signed.name} requires signed commits, and GitHub does not sign bugbot's for a person's token.`;
    return {
      state: 'failed',
      kind: 'access',
      detail: [unsigned, ...found].join(' '),
      cure: "Run bugbot with a workflow's own token, or give it an App with app-id.",
    };
  }
  if (found.length > 0) {
    const cure = `Leave bugbot's branches out of these rules, or let its App bypass them, at ${settingsUrl}`;
    return { state: 'warning', detail: found.join(' '), cure };
  }
  const detail = signed
    ? `${signed.name} requires signed commits, so bugbot has GitHub write and sign them.`
    : "No rule was found that refuses bugbot's branches.";
  return { state: 'ok', detail };
}

function unmetPatterns({ name, rules }: RuledBranch, types: RegExp, text: string): string[] {
  return rules.flatMap(({ type, parameters }) => {
    const { success, output } = v.safeParse(PatternSchema, parameters);
    if (!types.test(type) || !success) return [];
    const isMatch = matches(output, text);
    if (isMatch === !output.negate) return [];
    const verb = isMatch === null ? 'may refuse' : 'refuses';
    return `The rule ${type} (${oneLine(output.pattern, 100)}) on ${name} ${verb} ${text}.`;
  });
}

/** Null where it cannot be told. */
function matches(
  { operator, pattern }: v.InferOutput<typeof PatternSchema>,
  text: string,
): boolean | null {
  if (operator === 'starts_with') return text.startsWith(pattern);
  if (operator === 'ends_with') return text.endsWith(pattern);
  if (operator === 'contains') return text.includes(pattern);
  return matchesRe2(pattern, text);
}
