import type { Environment } from '@bugbot/core';
import type { Box } from '@bugbot/sandbox';
import type { Formatter } from '../ecosystem.js';
import type { JavaLimits, Jdk } from './jdks.js';

/** What differs between Maven and Gradle. Both are told not to fail for a failed test. */
export interface JvmBuild {
  name: string;
  program: string;
  dir: string;
  wrapper: { script: string; properties: string };
  /** A toolchain may compile with a newer JDK than the build's own. */
  hasToolchain: boolean;
  java(): Promise<JavaLimits>;
  checks(): string[];
  formatters(): Formatter[];
  setUp(jdks: Jdk[], env: Environment): Promise<JvmSetUp>;
  owns(file: string): boolean;
  /** The short form of the arguments that run tests, for a person or an agent. */
  typed(files: JvmTestFile[] | null): string[];
  prepare(
    box: Box,
    request: { files: JvmTestFile[] | null; jvmOptions: string[]; signal: AbortSignal },
  ): Promise<{ args: string[]; env: Record<string, string> }>;
}

export interface JvmSetUp {
  /** Texts by their paths under HOME. */
  files: Record<string, string>;
  install: string;
  readable: string[];
}

interface JvmTestFile {
  path: string;
  classes: string[];
}
