//! Keys as they are compared: without their letter case or the marks between their words.

/// What `tickSeconds`, `TickSeconds` and `tick_seconds` have in common.
pub fn fold_key(key: &str) -> String {
    folded(key).collect()
}

/// Whether two keys fold to the same.
pub fn same_key(one: &str, other: &str) -> bool {
    folded(one).eq(folded(other))
}

fn folded(key: &str) -> impl Iterator<Item = char> {
    let letters = key.chars().filter(|character| !matches!(character, '_' | '-' | ' '));
    letters.map(|character| character.to_ascii_lowercase())
}
