# The specs need Rust 1.74 or later, which Debian 12 has under these names alone.
rust_suffix=
! apt-cache show cargo-web >/dev/null 2>&1 || rust_suffix=-web
need "cargo$rust_suffix" command -v cargo
need "rustfmt$rust_suffix" command -v rustfmt
need "rust$rust_suffix-clippy" command -v cargo-clippy
