#!/bin/sh
# Installs what `npm run test:full` needs beyond set-up.sh, where it is missing.
set -eu
cd "$(dirname "$0")/../.."

. tools/scripts/ensure-packages.sh

need golang-go command -v go
need phpunit command -v phpunit
need postgresql sh -c 'ls /usr/lib/postgresql/*/bin/initdb'
need systemd command -v systemd-analyze
need procps command -v pgrep
need git-lfs command -v git-lfs
need chromium command -v chromium
need python3-venv python3 -c 'import ensurepip, venv'
need python3-pytest python3 -s -c 'import pytest'
for toolchain in tools/scripts/toolchains/*.sh; do
  [ ! -f "$toolchain" ] || . "./$toolchain"
done
install_missing
