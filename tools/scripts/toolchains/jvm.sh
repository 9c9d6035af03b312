need default-jdk-headless command -v javac
need maven command -v mvn

# Debian's Gradle is 4.4, which cannot run JUnit 5. The specs put this folder first on PATH.
gradle_prefix=$HOME/.cache/bugbot-toolchains/gradle
if [ ! -x "$gradle_prefix/bin/gradle" ] && command -v micromamba >/dev/null; then
  micromamba create --yes --quiet --no-deps --prefix "$gradle_prefix" --channel conda-forge gradle
fi
