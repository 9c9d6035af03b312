// GitLab gives a deleted account's notes to one user, `ghost`, be they an old token's or a
// stranger's. So the description, which only Developers can edit, lists the ids of bugbot's answers.

const LINE = /(?:^|\r?\n)(?:\r?\n)?<!-- bugbot-answers 1 ([\d ]+) -->(?=\r?\n|$)/g;

export function listedAnswers(description: string): number[] {
  return [...description.matchAll(LINE)].flatMap(([, ids = '']) =>
    ids.split(' ').filter(Boolean).map(Number),
  );
}

/** `ids` replace any list that it has. Without ids it has none. */
export function withAnswerList(description: string, ids: number[]): string {
  const bare = description.replace(LINE, '');
  if (ids.length === 0) return bare;
  return `${bare.trimEnd()}\n\n<!-- bugbot-answers 1 ${ids.join(' ')} -->`;
}
