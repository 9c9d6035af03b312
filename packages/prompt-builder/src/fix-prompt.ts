import { truncate, type Evidence, type Prompt } from '@bugbot/core/internal';
import * as v from 'valibot';
import { render } from './render.js';

const MAX_COMMANDS = 20;
const MAX_PATHS = 50;
const MAX_NOTE_LENGTH = 8000;
const MAX_PATCH_LENGTH = 40_000;
const MAX_FAILURE_LENGTH = 12_000;

/** Every key is required, as OpenAI's strict schemas demand. */
export const FixReplySchema = v.strictObject({
  decision: v.picklist(['fix', 'defer', 'already-fixed']),
  reason: v.string(),
  findings: v.string(),
  proposedSolution: v.string(),
  risks: v.string(),
  risk: v.picklist(['low', 'medium', 'high']),
  testFiles: v.array(v.string()),
  unfixed: v.array(v.string()),
  commitMessage: v.nullable(v.string()),
});

export type FixReply = v.InferOutput<typeof FixReplySchema>;

/** What became of an earlier attempt at an issue. */
export const PastSchema = v.object({
  kind: v.picklist(['declined', 'taken-out', 'deferred', 'recurred', 'still-firing']),
  /** Its note, where that may not be on the base branch under the issue's present name. */
  note: v.nullable(v.string()),
  remarks: v.array(v.object({ author: v.string(), text: v.string() })),
});

export type Past = v.InferOutput<typeof PastSchema>;

export interface FixPromptInput {
  conventions: string | null;
  additionalInstructions: string | null;
  /** How the tests run. In `some`, FILE stands for a test file. */
  testing: {
    build: string | null;
    commands: { some: string; all: string | null }[];
    checks?: readonly string[];
  };
  /** The team's options by which a patch is sent back. Each that is given is stated. */
  minEvidence?: Evidence;
  maxChangedFiles?: number;
  maxChangedLines?: number;
  /** Globs; `!glob` lifts a built-in rule. */
  protectedPaths?: readonly string[];
  /** The issues come from a scan of the code, and no crash has been seen. */
  areFindings?: boolean;
  /** The issues of one group. */
  issues: {
    shortId: string;
    brief: string;
    earlierNote: string | null;
    past?: Past | null;
    /** The diff of a fix that no longer fits its base, and is to be redone. */
    earlierPatch?: string | undefined;
  }[];
}

/** Nothing about the issues is in `instructions`, so the provider's cache serves it to them all. */
export function fixPrompt({ issues, ...project }: FixPromptInput): Prompt {
  return {
    instructions: render('fix-instructions.hbs', projectView(project)),
    message: render('fix-message.hbs', {
      areFindings: project.areFindings ?? false,
      several: issues.length > 1,
      issues: issues.map(({ earlierNote, past, earlierPatch, ...issue }) => ({
        ...issue,
        past: past ?? null,
        earlierPatch: earlierPatch ? truncate(earlierPatch, MAX_PATCH_LENGTH) : null,
        earlierNote: earlierNote && truncate(earlierNote, MAX_NOTE_LENGTH),
      })),
    }),
  };
}

/** The parts that the instructions of every agent that edits share. */
export function projectView({ testing, ...project }: Omit<FixPromptInput, 'issues'>): object {
  const { minEvidence, maxChangedFiles: files, maxChangedLines: lines } = project;
  const size = files !== undefined && lines !== undefined ? { files, lines } : null;
  const globs = project.protectedPaths?.slice(0, MAX_PATHS) ?? [];
  return {
    conventions: project.conventions,
    additionalInstructions: project.additionalInstructions,
    patchRules: render('patch-rules.hbs', {}),
    projectRules: render('project-rules.hbs', {
      build: testing.build,
      commands: testing.commands.slice(0, MAX_COMMANDS),
      checks: testing.checks?.slice(0, MAX_COMMANDS) ?? [],
      needsCrash: minEvidence === 'reproduced',
      needsTest: minEvidence === 'tested',
      hasLimits: size !== null || globs.length > 0,
      size,
      protectedPaths: globs.filter((glob) => !glob.startsWith('!')),
      liftedPaths: globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
    }),
  };
}

/** The next turn of the conversation that `first` began, after a check failed. */
export function feedbackPrompt(first: Prompt, failure: string, attemptsLeft: number): Prompt {
  const data = { failure: truncate(failure, MAX_FAILURE_LENGTH), attemptsLeft };
  return { ...first, message: render('fix-feedback.hbs', data) };
}
