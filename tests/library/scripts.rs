//! How `scripts/tools.sh` gets a missing tool. Stand-ins play curl and cargo, so nothing is fetched or built.
#![cfg(unix)]

use std::process::Command;

/// Runs `need_trunk` with a curl that does as told, and returns what was compiled and which Trunk then runs.
fn install_trunk(curl: &str) -> String {
    let scratch = tempfile::tempdir().expect("a folder");
    let script = format!(
        r#"set -euo pipefail
        source scripts/tools.sh
        PATH=/usr/bin:/bin
        cd "$cache"
        has() {{ [[ "$(command -v "$1")" == "$cache"/* ]]; }}
        rustc() {{ echo some-host; }}
        cargo() {{ echo "compiled $2"; }}
        archive() {{ printf '#!/bin/sh\n%s\n' "$1" >trunk; chmod +x trunk; tar -czf - trunk; }}
        curl() {{ {curl}; }}
        need_trunk
        ! has trunk || trunk --version"#
    );
    let ran = Command::new("bash").args(["-c", &script]).env("STORMBOOK_CACHE", scratch.path()).output();
    let ran = ran.expect("bash starts");
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    String::from_utf8_lossy(&ran.stdout).into_owned()
}

#[test]
fn a_tool_is_compiled_only_when_its_makers_build_cannot_be_had_or_does_not_run() {
    assert_eq!(install_trunk(r#"archive "echo trunk $trunk_version""#), "trunk 0.21.14\n");
    assert_eq!(install_trunk("return 6"), "compiled trunk@0.21.14\n");
    assert_eq!(install_trunk("archive 'exit 127'"), "compiled trunk@0.21.14\n");
}
