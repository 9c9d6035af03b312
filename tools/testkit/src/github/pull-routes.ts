import { mergesCleanly } from '../host/read-git.js';
import type { Answer } from '../stand-in.js';
import { onPull } from './conversation-routes.js';
import type { GitHubState } from './github-state.js';
import { NOT_FOUND, page, userJson, validationFailed, type Call, type Route } from './route.js';
import type { StoredPull } from '../host/stored-pull.js';

const MAX_LENGTHS = { title: 256, body: 65_536 };

export function pullRoutes(github: GitHubState): Route[] {
  return [
    {
      operation: 'GET /repos/{owner}/{repo}/pulls',
      needs: 'pull-requests: read',
      answer: (call) => page(call, pullsJson(github, listPulls(github, call.query))),
    },
    {
      operation: 'GET /repos/{owner}/{repo}/pulls/{pull_number}',
      needs: 'pull-requests: read',
      answer: onPull(github, (pull) => ({
        status: 200,
        body: { ...pullsJson(github, [pull])[0], mergeable: isMergeable(github, pull) },
      })),
    },
    {
      operation: 'POST /repos/{owner}/{repo}/pulls',
      needs: 'pull-requests: write',
      answer: (call) => refuseLongText(call) ?? createPull(github, call),
    },
    {
      operation: 'PATCH /repos/{owner}/{repo}/pulls/{pull_number}',
      needs: 'pull-requests: write',
      answer: (call) => refuseLongText(call) ?? updatePull(github, call),
    },
    {
      operation: 'GET /repos/{owner}/{repo}/issues/{issue_number}/events',
      needs: 'pull-requests: read',
      answer: onPull(github, (pull, call) => page(call, eventsJson(pull))),
    },
  ];
}

function isMergeable(github: GitHubState, { state, fork, base, branch, headCommit }: StoredPull) {
  if (state === 'closed') return null;
  if (github.unknownMergeability > 0) {
    github.unknownMergeability--;
    return null;
  }
  const head = fork ? headCommit : `refs/heads/${branch}`;
  return mergesCleanly(github.remote, `refs/heads/${base}`, head);
}

function listPulls(github: GitHubState, query: URLSearchParams): StoredPull[] {
  const { state = 'open', sort = 'created', head, base, direction } = Object.fromEntries(query);
  const date = sort === 'updated' ? 'updatedAt' : 'createdAt';
  const ascending = github.pulls
    .filter((pull) => state === 'all' || state === pull.state)
    .filter((pull) => base === undefined || base === pull.base)
    // The filter has an effect only in the form `owner:branch`.
    .filter(
      (pull) => !head?.includes(':') || (!pull.fork && head === `${github.owner}:${pull.branch}`),
    )
    .sort((a, b) => a[date].getTime() - b[date].getTime());
  const order = direction ?? (sort === 'created' ? 'desc' : 'asc');
  return order === 'asc' ? ascending : ascending.reverse();
}

function createPull(github: GitHubState, { body: fields }: Call): Answer {
  if (github.forbidPullRequests) {
    const message = 'GitHub Actions is not permitted to create or approve pull requests.';
    return { status: 403, body: { message } };
  }
  const draft = fields.draft === true;
  if (draft && !github.allowDrafts) {
    const message = 'Draft pull requests are not supported in this repository.';
    return { status: 422, body: { message } };
  }
  const { title, body } = fields;
  const branch = String(fields.head).replace(`${github.owner}:`, '');
  const base = String(fields.base);
  const branches = github.remote.branches();
  if (typeof title !== 'string' || !title.trim()) return validationFailed({ field: 'title' });
  if (!branches.includes(base)) return validationFailed({ field: 'base' });
  if (!branches.includes(branch)) return validationFailed({ field: 'head' });

  const head = `${github.owner}:${branch}`;
  if (listPulls(github, new URLSearchParams({ head, base })).length > 0) {
    return validationFailed({ message: `A pull request already exists for ${head}.` });
  }
  if (github.remote.git('rev-list', '--count', `${base}..${branch}`) === '0') {
    return validationFailed({ message: `No commits between ${base} and ${branch}` });
  }
  const text = typeof body === 'string' ? body : '';
  const pull = github.openPull({ title, body: text, branch, base, draft });
  return { status: 201, body: pullsJson(github, [pull])[0] };
}

function updatePull(github: GitHubState, { params, body }: Call): Answer {
  const pull = github.pulls.find(({ number }) => number === Number(params.pull_number));
  if (!pull) return NOT_FOUND;
  if (body.state === 'open' && pull.mergeCommit) return validationFailed({ field: 'state' });
  if (typeof body.base === 'string' && !github.remote.branches().includes(body.base)) {
    return validationFailed({ field: 'base' });
  }
  for (const field of ['title', 'body', 'base'] as const) {
    const value = body[field];
    if (typeof value === 'string') pull[field] = value;
  }
  if (body.state === 'closed') github.closePull(pull.number);
  if (body.state === 'open') Object.assign(pull, { state: 'open', closedAt: null });
  pull.updatedAt = new Date();
  return { status: 200, body: pullsJson(github, [pull])[0] };
}

function refuseLongText({ body }: Call): Answer | undefined {
  for (const [field, max] of Object.entries(MAX_LENGTHS)) {
    const text = body[field];
    if (typeof text === 'string' && Array.from(text).length > max) {
      return validationFailed({ message: `${field} is too long (maximum is ${max} characters)` });
    }
  }
  return undefined;
}

function pullsJson(github: GitHubState, pulls: StoredPull[]) {
  const tips = github.branchTips();
  const side = (ref: string, sha: string | undefined, fork: StoredPull['fork'] = false) => {
    const owner = fork ? 'outsider' : github.owner;
    const repo = { name: github.name, full_name: `${owner}/${github.name}` };
    return { ref, sha, label: `${owner}:${ref}`, repo: fork === 'deleted' ? null : repo };
  };
  return pulls.map((pull) => ({
    number: pull.number,
    node_id: `PULL_${pull.number}`,
    html_url: pull.url,
    title: pull.title,
    body: pull.body || null,
    draft: pull.draft,
    state: pull.state,
    user: userJson(pull.author),
    author_association: pull.association,
    labels: pull.labels.map((name) => ({ name })),
    requested_reviewers: pull.reviewers.flatMap(
      (name) => reviewerJson(name).requested_reviewer ?? [],
    ),
    requested_teams: pull.reviewers.flatMap((name) => reviewerJson(name).requested_team ?? []),
    head: side(
      pull.branch,
      (pull.state === 'open' && !pull.fork ? tips.get(pull.branch) : undefined) ?? pull.headCommit,
      pull.fork,
    ),
    base: side(pull.base, tips.get(pull.base)),
    merge_commit_sha: pull.mergeCommit,
    created_at: timestamp(pull.createdAt),
    updated_at: timestamp(pull.updatedAt),
    closed_at: timestamp(pull.closedAt),
    merged_at: timestamp(pull.mergeCommit ? pull.closedAt : null),
  }));
}

function eventsJson({ labels, reviewers, former }: StoredPull) {
  const ofLabel = (event: string) => (name: string) => ({ event, label: { name } });
  const ofReviewer = (event: string) => (name: string) => ({ event, ...reviewerJson(name) });
  return [
    ...[...labels, ...former.labels].map(ofLabel('labeled')),
    ...[...reviewers, ...former.reviewers].map(ofReviewer('review_requested')),
    ...former.labels.map(ofLabel('unlabeled')),
    ...former.reviewers.map(ofReviewer('review_request_removed')),
  ];
}

function reviewerJson(name: string) {
  const [, slug] = name.split('/');
  return slug ? { requested_team: { slug } } : { requested_reviewer: userJson(name) };
}

function timestamp(date: Date | null): string | null {
  return date && `${date.toISOString().slice(0, 19)}Z`;
}
