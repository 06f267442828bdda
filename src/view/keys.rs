//! What keys mean.

use glam::Vec2;

use super::grip::Command;

/// The way that an arrow key points: x to the right, and y up.
pub fn arrow(key: &str) -> Option<Vec2> {
    let Command::Nudge(right, up) = Command::of(key, false)? else { return None };
    Some(Vec2::new(right as f32, up as f32))
}

/// A way through the history of edits.
#[derive(Debug, PartialEq)]
pub enum HistoryKey {
    Undo,
    Redo,
}

/// What a key means with Ctrl or ⌘. On a layout with no Latin letters, it goes by the key's place, which is its `code`.
pub fn history_key(key: &str, code: &str, with_shift: bool) -> Option<HistoryKey> {
    let letter = if key.is_ascii() { key } else { code.trim_start_matches("Key") };
    match (letter.to_ascii_lowercase().as_str(), with_shift) {
        ("z", false) => Some(HistoryKey::Undo),
        ("z", true) | ("y", false) => Some(HistoryKey::Redo),
        _ => None,
    }
}

/// Whether a key would have a closed menu take another option at once, as it does on Windows and Linux.
pub fn steps_a_closed_menu(key: &str) -> bool {
    let is_letter = key.chars().count() == 1 && key != " ";
    is_letter || key.starts_with("Arrow") || matches!(key, "Home" | "End" | "PageUp" | "PageDown")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn undo_is_the_letter_z_wherever_it_lies_or_else_its_usual_place() {
        assert_eq!(history_key("z", "KeyY", false), Some(HistoryKey::Undo));
        assert_eq!(history_key("я", "KeyZ", false), Some(HistoryKey::Undo));
        assert_eq!(history_key("Z", "KeyZ", true), Some(HistoryKey::Redo));
        assert_eq!(history_key("w", "KeyZ", false), None);
    }
}
