# Sourced by Python's set-up steps, which run in the project's folder under `sh -e`.
# $lists is the folder of the step's other files, and $tools that of bugbot's own tools.

MAX_LEFT_OUT=8
export PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_NO_INPUT=1 PIP_RETRIES=1 PIP_PROGRESS_BAR=off
export PIP_ROOT_USER_ACTION=ignore PWD
: >"$lists/left-out"

# provide PYTHON TOOL REQUIREMENT...: puts the tool on PATH, in an environment of its own.
provide() {
  # A version manager's shim is there even where its program is not.
  "$2" --version 2>/dev/null && return
  host=$1 tool=$2
  shift 2
  "$host" -m venv "$tools/$tool" && "$tools/$tool/bin/python" -m pip install -q "$@" &&
    mkdir -p "$tools/bin" && ln -sf "../$tool/bin/$tool" "$tools/bin/$tool" && hash -r
}

# download PYTHON VERSION: sets $python to one that uv has fetched.
download() {
  export UV_PYTHON_INSTALL_DIR="$tools/pythons"
  provide "$1" uv uv && UV_HTTP_RETRIES=0 uv python install "$2" &&
    found=$(uv python find --system "$2") && python=$found
}

add() {
  if [ -x .venv/bin/pip ]; then .venv/bin/python -m pip install "$@"; else uv pip install -p .venv "$@"; fi
}

leave_out() {
  echo "$1" >>"$lists/left-out"
  [ "$(wc -l <"$lists/left-out")" -le $MAX_LEFT_OUT ]
}

install_lists() {
  install_list "$lists/hashed" --no-deps && install_list "$lists/plain" -c "$lists/constraints"
}

# install_list FILE OPTION...: pip installs all or nothing, so a list that fails is split in two.
install_list() (
  list=$1 count=$(($(wc -l <"$1")))
  shift
  [ $count != 0 ] || return 0
  cat "$list" "$lists/options" >"$lists/part"
  if add -r "$lists/part" "$@" >"$lists/log" 2>&1; then return; fi
  if [ $count = 1 ]; then
    tail -n 30 "$lists/log"
    leave_out "$(sed 's/ --hash.*//' "$list")"
    return
  fi
  apart=$(suspect "$list")
  [ "${apart:-0}" -gt 0 ] && [ "$apart" -le $count ] || apart="$((count / 2 + 1)),$count"
  sed "${apart}d" "$list" >"$list.a"
  sed -n "${apart}p" "$list" >"$list.b"
  install_list "$list.a" "$@" && install_list "$list.b" "$@"
)

# The number of the line that pip names as the fault, or was working on. It only saves tries.
suspect() {
  name=$(sed -nE 's/.*(Failed building wheel|No matching distribution found) for ([A-Za-z0-9._-]+).*/\2/p' "$lists/log" | sed q)
  {
    [ -z "$name" ] || grep -niE "^$name([^a-z0-9._-]|\$)" "$1" | cut -d: -f1
    sed -nE "s/^(Collecting|Processing|Obtaining) $name.*\(line ([0-9]+)\).*/\2/p" "$lists/log" | tail -n 1
  } | sed q
}

# install_project TARGET: for a project whose dependencies only its build can tell.
install_project() {
  add -q -c "$lists/constraints" -e "$1" && return
  add -q --no-deps -e . || link_sources
  [ -s "$lists/left-out" ] || leave_out "the project, or one of its dependencies"
}

link_sources() {
  [ -d src ] && [ ! -f src/__init__.py ] || return 0
  for site in .venv/lib/*/site-packages; do echo "$PWD/src" >"$site/bugbot-sources.pth"; done
}

# uv_sync OPTION...: uv names the package that it could not build or fetch.
uv_sync() {
  until uv sync --no-progress --color never "$@" >"$lists/log" 2>&1; do
    tail -n 30 "$lists/log"
    name=$(tr -s '\n ' '  ' <"$lists/log" | grep -oE '(Failed to [a-z ]+|Distribution )`[A-Za-z0-9._-]+(==| @)' |
      sed -E 's/.*`//;s/(==| @)$//;q')
    [ -n "$name" ] && ! grep -qxF "$name" "$lists/left-out" && leave_out "$name" || return 1
    set -- "$@" --no-install-package "$name"
  done
  [ ! -s "$lists/left-out" ] || link_sources
}

# A read-only environment cannot keep its bytecode, and each run would compile it again.
compile() {
  .venv/bin/python -W ignore -m compileall -qq -j 0 .venv/lib >/dev/null || true
}

finish() {
  status=$?
  if [ -s "$lists/left-out" ]; then
    echo "error: These did not install, and were left out: $(paste -sd '|' "$lists/left-out" | sed 's/|/, /g')"
    status=1
  fi
  # With an empty environment gone, the tests may still run on the Python of PATH.
  [ $status = 0 ] || ls .venv/lib/*/site-packages 2>/dev/null | grep '\.dist-info$' |
    grep -qvE '^(pip|setuptools)-[0-9]' || rm -rf .venv
  exit $status
}
