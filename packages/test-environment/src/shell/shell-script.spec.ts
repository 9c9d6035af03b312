import { shellWord } from '@bugbot/core/internal';
import fc from 'fast-check';
import { statementsOf, unquoted } from './shell-script.js';

const PIECES = [
  ...Array.from(' \'"\\$`(){};&|#<>\né'),
  '&&',
  '<<A',
  '\nA\n',
  'if ',
  ' fi',
  '$(',
  'a',
];
const text = fc.string({ unit: fc.constantFrom(...PIECES) });

it.each([
  ['a && b; c # d && e\r\nf \\\n  g', ['a', 'b', 'c', 'f g']],
  ['a &&\n  b 2>&1 &>log', ['a', 'b 2>&1 &>log']],
  ['a && b || c\nd | e', ['a && b || c', 'd | e']],
  ['if [[ a && b ]]; then\n  c\nfi\nd', ['if [[ a && b ]]; then\n  c\nfi', 'd']],
  ['case a in\n b) c;;\nesac; d', ['case a in\n b) c;;\nesac', 'd']],
  ["cat > f <<'EOF'\nit's; a\nEOF\nb", ["cat > f <<'EOF'\nit's; a\nEOF", 'b']],
  ['echo "$(a "b; c")" done', ['echo "$(a "b; c")" done']],
  ['cat <<A && b\nx\nA\nc', ['cat <<A && b\nx\nA', 'c']],
  ['a & b; c &\nd', ['a & b', 'c &', 'd']],
  ['time a >  log && [[ -z "$(b)" ]]', ['time a > log', '[[ -z "$(b)" ]]']],
  ['cat <<A\nx', undefined],
  [`${'{ '.repeat(40)}a${'; }'.repeat(40)}`, undefined],
  ["echo 'a", undefined],
  ['if a; then b', undefined],
])('%j has the statements %j', (script, texts) => {
  expect(statementsOf(script)?.map((statement) => statement.text)).toEqual(texts);
});

it('finds the commands inside blocks and substitutions', () => {
  const [{ commands }] = statementsOf('if ! a; then b "$(c | d)" `e`; fi');

  expect(commands.map(([program]) => program)).toEqual(['a', 'b', 'c', 'd', 'e']);
});

it.each([
  'echo "$(date) $(deploy)"',
  "echo 'at '$(deploy)",
  'cat <<A\n$(deploy)\nA',
  'function send { deploy; }',
  'echo `echo \\`deploy\\``',
])('finds the command that %j holds', (script) => {
  expect(statementsOf(script).flatMap(({ commands }) => commands)).toContainEqual(['deploy']);
});

it('gives back any quoted words', () => {
  const property = fc.property(fc.array(text), (words) => {
    const [statement, ...others] = statementsOf(['run', ...words.map(shellWord)].join(' '));

    expect(statement.words.map(unquoted)).toEqual(['run', ...words]);
    expect([statement.commands.length, others.length]).toEqual([1, 0]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it('reads or refuses any text', () => {
  const property = fc.property(text, (script) => {
    expect((statementsOf(script) ?? []).filter((statement) => statement.text === '')).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
