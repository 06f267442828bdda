//! Comparing dotted paths, in any letter case.

use super::same_key;

/// The keys of a path. A stray dot counts for nothing.
pub fn steps(path: &str) -> impl Iterator<Item = &str> {
    path.split('.').filter(|key| !key.is_empty())
}

/// Extends a dotted path, which may be empty, by a key.
pub fn join(path: &str, key: &str) -> String {
    if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") }
}

/// Whether a path is a section, or lies within it.
pub fn covers(section: &str, path: &str) -> bool {
    let mut path = steps(path);
    steps(section).all(|key| path.next().is_some_and(|other| same_key(key, other)))
}

/// Whether two paths lead to the same place.
pub fn same_path(one: &str, other: &str) -> bool {
    covers(one, other) && covers(other, one)
}

/// A path that lies within one section, put within another.
pub fn moved(path: &str, from: &str, to: &str) -> Option<String> {
    let rest = steps(path).skip(steps(from).count());
    covers(from, path).then(|| rest.fold(to.to_owned(), |path, key| join(&path, key)))
}
