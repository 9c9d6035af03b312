// For bugbot's other packages. It can change in any release.
export * from './index.js';
export { addedNames } from './added-names.js';
export { handlerAround, handlersOf, TRY, type Clause } from './clauses.js';
export { ERROR, FUNCTION, type Language, type Node, type Source } from './node.js';
export { normalizedSource, type SourceChange } from './source-text.js';
export { topLevelStarts } from './top-level-starts.js';
