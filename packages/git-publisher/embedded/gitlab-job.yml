stage: test
needs: []
image: { name: 'node:22', entrypoint: [''] }
# The project's own scripts and caches stay out of a job that holds secrets.
inherit: { default: [tags], variables: false }
# Secrets with this scope reach no other job, such as the tests of a patch that a model wrote.
environment: { name: bugbot, action: access }
timeout: 3h
variables:
  BUGBOT_PACKAGE: git+https://HOST/OWNER/bugbot.git#v0
  # The brief and the scan read the history.
  GIT_DEPTH: '0'
before_script:
  - apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq PACKAGES
  # bugbot gets a Node of its own where the image's is missing or old, or has npm 12, which by default
  # installs from no URL. The install runs without bugbot's keys.
  - |
    export BUGBOT_HOME="$(mktemp -d)"
    (
      set -e
      unset SECRETS
      cd "$BUGBOT_HOME"
      mkdir -p node/bin
      if node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b < 2020 ? 1 : 0)' 2>/dev/null &&
        [ "$(npm -v | cut -d. -f1)" -lt 12 ]; then
        ln -s "$(command -v node)" node/bin/node
      else
        from=https://nodejs.org/dist/latest-v22.x
        curl -fsSL "$from/SHASUMS256.txt" | grep "linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/').tar.gz" > node.sum
        file="$(awk '{ print $2 }' node.sum)"
        curl -fsSLO "$from/$file"
        sha256sum -c node.sum
        tar -xzf "$file" -C node --strip-components 1
      fi
      echo '{}' > package.json
      PATH="$PWD/node/bin:$PATH" npm install --no-audit --no-fund "bugbot@$BUGBOT_PACKAGE"
    )
  - export PATH="$PATH:$BUGBOT_HOME/node/bin"
  - bugbot() { "$BUGBOT_HOME/node/bin/node" "$BUGBOT_HOME/node_modules/.bin/bugbot" "$@"; }
