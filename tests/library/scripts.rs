//! The scripts. Stand-ins play curl and cargo, so nothing is fetched or built.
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
fn only_the_present_version_s_tag_has_release_notes_and_every_package_has_that_version() {
    let version = env!("CARGO_PKG_VERSION");
    let notes = |tag: &str| Command::new("scripts/release-notes").arg(tag).output().unwrap();
    let printed = String::from_utf8(notes(&format!("v{version}")).stdout).unwrap();
    assert!(printed.contains("### ") && !printed.contains("\n## "), "{printed}");
    assert!(!notes("v0.1.0").status.success());
    for file in [
        "web/package/package.json",
        "engines/unity/Packages/com.stormbook.weather/package.json",
        "engines/unreal/Plugins/Stormbook/Stormbook.uplugin",
        "engines/godot/addons/stormbook/plugin.cfg",
    ] {
        assert!(std::fs::read_to_string(file).unwrap().contains(&format!("\"{version}\"")), "{file}");
    }
}

#[test]
fn a_tool_is_compiled_only_when_its_makers_build_cannot_be_had_or_does_not_run() {
    assert_eq!(install_trunk(r#"archive "echo trunk $trunk_version""#), "trunk 0.21.14\n");
    assert_eq!(install_trunk("return 6"), "compiled trunk@0.21.14\n");
    assert_eq!(install_trunk("archive 'exit 127'"), "compiled trunk@0.21.14\n");
}
