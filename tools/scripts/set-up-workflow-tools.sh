#!/bin/sh
# Gets actionlint and act for `npm run test:full`, which looks on PATH and then in .workflow-tools/bin.
set -eu
cd "$(dirname "$0")/../.."

prefix=$PWD/.workflow-tools
PATH=$PATH:$prefix/bin
if command -v actionlint >/dev/null && command -v act >/dev/null; then exit 0; fi

if ! command -v micromamba >/dev/null; then
  echo 'The workflow tests need actionlint and act. Put both on PATH, or put micromamba there to get them from conda-forge, then try again.' >&2
  exit 2
fi
echo "Installing actionlint and act from conda-forge into $prefix" >&2
micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge actionlint act >&2
