//! A bundle's source files, and filling the gaps in them.

/// Files beside the caller's own, each with its name.
macro_rules! embedded {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!($name))),*] };
}
pub(super) use embedded;

/// Puts each part in place of the line that is a comment saying only its name, indented as that line was.
///
/// # Panics
/// If a part has no such line. The file would otherwise go out with something missing.
pub fn fill(template: &str, parts: &[(&str, &str)]) -> String {
    let mut lines: Vec<String> = template.lines().map(|line| format!("{line}\n")).collect();
    for (name, part) in parts {
        let is_gap = |line: &&mut String| line.trim_matches(['/', '*', '#', ' ', '\t', '\n']) == *name;
        let gap =
            lines.iter_mut().find(is_gap).unwrap_or_else(|| panic!("the template has no gap for {name}"));
        let indent = &gap[..gap.len() - gap.trim_start().len()];
        *gap = part.lines().map(|line| format!("{indent}{line}\n")).collect();
    }
    lines.concat()
}

#[cfg(test)]
mod tests {
    use super::fill;

    #[test]
    fn a_template_from_a_windows_clone_is_filled_too() {
        assert_eq!(fill("{\r\n\t/* ROWS */\r\n}\r\n", &[("ROWS", "a\nb\n")]), "{\n\ta\n\tb\n}\n");
    }

    #[test]
    #[should_panic(expected = "no gap for ROWS")]
    fn a_missing_gap_is_loud() {
        fill("/* COLUMNS */", &[("ROWS", "")]);
    }
}
