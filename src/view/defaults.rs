//! What a control resets to, and whether a section is marked as changed. Neither depends on how a file would spell it.

use std::sync::LazyLock;

use crate::param::{Value, covers, join};
use crate::tuning::{Spelling, Tuning, article_storm};

static AS_ARTICLE: LazyLock<Value> = LazyLock::new(|| Spelling::Article.describe(&Tuning::default()));
static WITH_KINDS: LazyLock<Value> = LazyLock::new(|| Spelling::Kinds.describe(&Tuning::default()));

/// The default of the number at a path. An area has the defaults of the one of its name, if there is one,
/// wherever it has come to stand in the list.
pub fn number(described: &Value, path: &str) -> Option<f64> {
    if covers("kinds", path) {
        return Some(WITH_KINDS.number(path)?.0);
    }
    let (item, key) = path.rsplit_once('.').unwrap_or(("", path));
    let list = item.rsplit_once('.').and_then(|(list, _)| AS_ARTICLE.at(list));
    let Some(Value::List { items, .. }) = list else { return Some(AS_ARTICLE.number(path)?.0) };
    let name = described.at(item)?.at("name")?;
    Some(items.iter().find(|default| default.at("name") == Some(name))?.number(key)?.0)
}

/// Whether the section at a path has other values than its defaults. A section without defaults never has.
pub fn is_changed(described: &Value, path: &str) -> bool {
    let has_kinds = || described.field("kinds").is_some_and(|kinds| !kinds.is_left_out);
    if path == "storm" && has_kinds() {
        return described.at(path) != WITH_KINDS.at(path) || are_shown_stages_changed(described);
    }
    AS_ARTICLE.field(path).is_some_and(|default| described.at(path) != Some(&default.value))
}

/// Only the first storm has stages to differ from, and their names are no values.
fn are_shown_stages_changed(described: &Value) -> bool {
    let first = article_storm();
    let kind = Spelling::Kinds.path_of_kind(first.key);
    let stages = first.stages.iter().map(|stage| Spelling::Kinds.path_of_stage(first.key, stage.key));
    let differs = |group: String| {
        let members = WITH_KINDS.at(&group).map_or(&[][..], Value::fields).iter();
        let mut values = members.filter(|member| member.declared.key != "name");
        values.any(|member| described.at(&join(&group, member.declared.key)) != Some(&member.value))
    };
    first.key.is(described.text("kind")) && stages.chain([join(&kind, "death")]).any(differs)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::param::Key;
    use crate::tuning::edit::{items, kinds};
    use crate::tuning::{Item, READY_KINDS};

    const BIAS: &str = "kinds.storm.stages.front.bias";

    #[test]
    fn a_renamed_stage_keeps_its_defaults_and_is_not_changed_by_that() {
        let mut tuning = Tuning::default();
        items::rename(&mut tuning, Item::Stage(Key::new("storm"), Key::new("front")), "Build-up").unwrap();
        assert_eq!(number(&tuning.described(), BIAS), Some(0.1));
        assert!(!is_changed(&tuning.described(), "storm"));
        tuning.set(BIAS, 0.2).unwrap();
        assert!(is_changed(&tuning.described(), "storm"));
    }

    #[test]
    fn another_kind_changes_no_stages_but_another_tick_does() {
        let mut tuning = Tuning::default();
        kinds::add(&mut tuning, READY_KINDS[0], "").unwrap();
        for shown in ["drizzle", "storm"] {
            tuning.show_kind(shown).unwrap();
            assert!(!is_changed(&tuning.described(), "storm"), "{shown}");
        }
        tuning.set("storm.tickSeconds", 20.0).unwrap();
        assert!(is_changed(&tuning.described(), "storm"));
    }
}
