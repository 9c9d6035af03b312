type People = Record<'author' | 'committer', { name: string; email: string }>;

// The address is the one by which GitHub shows a commit as that of its Actions bot.
export const COMMIT_AUTHOR = {
  name: 'bugbot',
  email: '41898282+github-actions[bot]@users.noreply.github.com',
};

/** An amend or a rebase keeps a commit's author, and changes its committer. */
export function isAmended(commit: People): boolean {
  return commit.author.email.includes('[bot]@users.noreply.') && !isOwnCommit(commit);
}

/** A commit that GitHub signed has the token's bot as its author, and GitHub as its committer. */
export function isOwnCommit({ author, committer }: People): boolean {
  const isBugbot = ({ name, email }: typeof committer) =>
    name === COMMIT_AUTHOR.name && email === COMMIT_AUTHOR.email;
  if (isBugbot(author)) return isBugbot(committer);
  const isGitHub =
    /^GitHub( Enterprise)?$/.test(committer.name) && /^no-?reply@/.test(committer.email);
  return isGitHub && author.email.includes('[bot]@users.noreply.');
}
