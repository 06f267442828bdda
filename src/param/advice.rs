//! Words for a message about someone's input.

use super::fold_key;

/// The key that `given` is most likely a misspelling of.
pub fn nearest<'a>(given: &str, keys: &[&'a str]) -> Option<&'a str> {
    let given = fold_key(&shortened(given));
    let distances = keys.iter().map(|&key| (strsim::osa_distance(&given, &fold_key(key)), key));
    distances.filter(|&(distance, key)| distance <= key.len().div_ceil(4)).min().map(|(_, key)| key)
}

/// What to write in place of an unknown key.
pub fn advice(given: &str, keys: &[&str]) -> String {
    match nearest(given, keys) {
        Some(key) => format!("Did you mean {key}?"),
        None if keys.is_empty() => "There is none to choose from.".to_owned(),
        None => format!("Choose from {}.", keys.join(", ")),
    }
}

/// Someone's text, made fit to stand in a message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text))
}

/// Cuts text to a readable length, and drops the control characters that could steer a terminal.
pub(super) fn shortened(text: &str) -> String {
    let mut characters = text.chars().filter(|character| !character.is_control());
    let start: String = characters.by_ref().take(60).collect();
    if characters.next().is_some() { start + "…" } else { start }
}
