//! Numbers that tell a list's items apart while their keys change.

/// Gives each item the number that it had, or a new one. If only one place in the list differs, its item has
/// been renamed, and keeps its number too.
pub fn numbered<T: PartialEq>(before: &[(usize, T)], items: Vec<T>) -> Vec<(usize, T)> {
    let differences = before.iter().zip(&items).filter(|((_, was), is)| was != *is).count();
    if before.len() == items.len() && differences <= 1 {
        return before.iter().map(|(number, _)| *number).zip(items).collect();
    }
    let unused = before.iter().map(|(number, _)| number + 1).max().unwrap_or(0);
    let known = |item: &T| before.iter().find(|(_, other)| other == item).map(|(number, _)| *number);
    items.into_iter().zip(unused..).map(|(item, new)| (known(&item).unwrap_or(new), item)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_item_keeps_its_number_through_a_rename_and_a_move() {
        let before = [(0, "rain"), (1, "kind2")];
        assert_eq!(numbered(&before, vec!["rain", "hail"]), [(0, "rain"), (1, "hail")]);
        assert_eq!(numbered(&before, vec!["kind2", "rain"]), [(1, "kind2"), (0, "rain")]);
        assert_eq!(numbered(&before, vec!["fog", "rain", "kind2"]), [(2, "fog"), (0, "rain"), (1, "kind2")]);
    }
}
