//! A bundle's source files, and filling the gaps in them.

use crate::export::File;

/// The text of a file under `engines/`.
macro_rules! source {
    ($($path:expr),+) => { include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/engines/", $($path),+)) };
}

/// Files of an engine's folder that go into its bundle as they are, under the same names.
macro_rules! copied {
    ($engine:literal: $($name:literal),+ $(,)?) => {
        vec![$($crate::export::File::new($name, source!($engine, "/", $name))),+]
    };
}
pub(super) use {copied, source};

/// The same files again in a folder, so that a plugin can be copied on its own.
pub fn within(folder: &str, files: &[File]) -> Vec<File> {
    files.iter().map(|file| File::new(format!("{folder}{}", file.name), file.bytes.clone())).collect()
}

/// The parts of a generator as the one file that games copy, in which no part has to include another.
pub fn joined(parts: &[&str]) -> String {
    let mut kept = Vec::new();
    for line in parts.iter().flat_map(|part| part.lines().chain([""])) {
        let is_repeated = line == "#pragma once" && kept.contains(&line);
        if !is_repeated && !line.starts_with("#include \"") {
            kept.push(line);
        }
    }
    kept.dedup_by(|line, before| line.is_empty() && before.is_empty());
    kept.join("\n")
}

/// Puts each part in place of the line that is a comment saying only its name, indented as that line was.
///
/// # Panics
/// If a part has no such line. The file would otherwise go out with something missing.
pub fn fill(template: &str, parts: &[(&str, &str)]) -> String {
    let mut lines: Vec<String> = template.lines().map(|line| format!("{line}\n")).collect();
    for (name, part) in parts {
        let gap = lines.iter_mut().find(|line| is_gap(line, name));
        let gap = gap.unwrap_or_else(|| panic!("the template has no gap for {name}"));
        *gap = indented(part, &gap[..gap.len() - gap.trim_start().len()]);
    }
    lines.concat()
}

/// Whether a template has a line for the part with a name.
pub fn has_gap(template: &str, name: &str) -> bool {
    template.lines().any(|line| is_gap(line, name))
}

fn is_gap(line: &str, name: &str) -> bool {
    ["// ", "# "].iter().any(|comment| line.trim().strip_prefix(comment) == Some(name))
}

/// Some lines, moved to the right unless they are empty.
pub fn indented(lines: &str, indent: &str) -> String {
    lines.lines().map(|line| format!("{}{line}\n", if line.is_empty() { "" } else { indent })).collect()
}

#[cfg(test)]
mod tests {
    use super::fill;

    #[test]
    fn a_template_from_a_windows_clone_is_filled_too() {
        assert_eq!(fill("{\r\n\t// ROWS\r\n}\r\n", &[("ROWS", "a\nb\n")]), "{\n\ta\n\tb\n}\n");
    }

    #[test]
    #[should_panic(expected = "no gap for ROWS")]
    fn a_missing_gap_is_loud() {
        fill("// COLUMNS", &[("ROWS", "")]);
    }
}
