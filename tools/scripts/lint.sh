#!/bin/sh
# Lints the given paths, or all code. One process parses the shared types once for all projects.
set -eu
cd "$(dirname "$0")/../.."

# The rule on module boundaries reads Nx's saved project graph, and is skipped where there is none.
nx show projects >/dev/null
[ $# -gt 0 ] || set -- .
# That takes about 2 GB, which is Node's default limit on a small machine.
NODE_OPTIONS="--max-old-space-size=4096 ${NODE_OPTIONS-}" eslint --max-warnings 0 "$@"
