import type { Language } from '@bugbot/syntax';
import type { LanguageRules } from '../language-rules.js';
import { go } from './go.js';
import { java } from './java.js';
import { js } from './javascript.js';
import { kotlin } from './kotlin.js';
import { php } from './php.js';
import { python } from './python.js';
import { ruby } from './ruby.js';
import { rust } from './rust.js';

export const LANGUAGES: Record<Language, LanguageRules> = {
  go,
  java,
  js,
  kotlin,
  php,
  python,
  ruby,
  rust,
};
