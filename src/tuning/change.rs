//! How one tuning differs from another, in words.

use super::edit::states;
use super::{Settings, Spelling, Tuning, WEATHER_SECTIONS, conversion};
use crate::degrees::Degrees;
use crate::notation::listed;
use crate::param::{Input, Merge, Parameter, Value, steps};
use crate::plan::{Channel, Roster};

/// One value that differs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// Its path in the file.
    pub path: String,
    /// Its name on the page.
    pub label: String,
    /// What it was, with its unit.
    pub before: String,
    /// What it is.
    pub after: String,
}

impl Tuning {
    /// The values that differ from an earlier tuning's, apart from its name, seeds, targets and locks.
    /// An item that was added or removed is one change, to its list.
    #[doc(hidden)]
    pub fn changes_from(&self, earlier: &Self) -> Vec<Change> {
        let spelling = Spelling::shared_by([self, earlier]);
        Change::between(&spelling.describe(earlier), &spelling.describe(self))
    }

    /// The same for people to read, with the temperatures of the planet and the areas on a scale. It leaves
    /// out those that its game has no use for.
    #[doc(hidden)]
    pub fn changes_in(&self, degrees: Degrees, earlier: &Self) -> Vec<Change> {
        let spelling = Spelling::shared_by([self, earlier]);
        let [before, now] = [earlier, self].map(|tuning| tuning.described_in(degrees, spelling));
        let mut changes = Change::between(&before, &now);
        changes.retain(|change| self.parts().has_setting(&change.path));
        changes
    }

    /// Its description, with the temperatures of the planet and the areas on a scale.
    #[doc(hidden)]
    pub fn described_in(&self, degrees: Degrees, spelling: Spelling) -> Value {
        let mut described = spelling.describe(self);
        conversion::show_in(degrees, "", &mut described);
        described
    }
}

impl Change {
    /// The changes between two tunings that are described in the same spelling.
    pub fn between(earlier: &Value, now: &Value) -> Vec<Self> {
        let is_setting =
            |path: &str| path.contains('.') || (path != "kind" && WEATHER_SECTIONS.contains(&path));
        let in_sections = now.changes_from(earlier).into_iter().filter(|(path, ..)| is_setting(path));
        let name_of = |list: &str, item: &Value| match (list, item_name(now, list, item)) {
            ("after", kind) => format!("After {kind}"),
            ("fairWeather", channel) => format!("{channel} in fair weather"),
            (_, name) => name,
        };
        let mut paths: Vec<String> = in_sections.map(|(path, ..)| whole_conditions(path)).collect();
        paths.dedup_by(|later, earlier| later == earlier || is_told_by(earlier, later));
        let words = |tuning: &Value, path: &str| Some(in_words(tuning, path, tuning.at(path)?));
        let change = |path: String| {
            let (before, after) = (words(earlier, &path)?, words(now, &path)?);
            Some(Self { label: now.full_label_by(&path, &name_of), before, after, path })
        };
        paths.into_iter().filter_map(change).collect()
    }

    /// Its value in any described tuning, if that has one.
    pub fn value_in(&self, described: &Value) -> Option<String> {
        described.at(&self.path).map(|value| in_words(described, &self.path, value))
    }
}

/// Whether the words for a list that has gained or lost an item already give the value at a later path.
fn is_told_by(list: &str, path: &str) -> bool {
    let has_numbers = matches!(list.rsplit('.').next(), Some("odds" | "after" | "gains" | "levels"));
    has_numbers && path.strip_prefix(list).is_some_and(|rest| rest.starts_with('.'))
}

/// A state's conditions change as one, since a bound means little without its source.
fn whole_conditions(path: String) -> String {
    state_with_conditions_at(&path).map(|state| format!("states.{state}.where")).unwrap_or(path)
}

fn state_with_conditions_at(path: &str) -> Option<&str> {
    if let ["states", state, "where", ..] = steps(path).collect::<Vec<_>>()[..] { Some(state) } else { None }
}

/// The conditions of a state in a described tuning.
fn conditions_in_words(tuning: &Value, state: &str) -> Option<String> {
    let mut input = Input::group();
    for section in ["states", "ownChannels", "drivers", "schedule"] {
        input.insert(section, tuning.at(section)?.to_input());
    }
    let mut settings = Settings::default();
    settings.merge(&(), &input, &mut Merge::default()).ok()?;
    Some(states::in_words(&settings, settings.states.find(state)?))
}

/// The section that an item's key refers to, for the lists whose items have no names of their own.
fn referred_section(list: &str) -> Option<&'static str> {
    match list {
        "odds" | "after" => Some("kinds"),
        "gains" | "fairWeather" => Some("ownChannels"),
        "levels" => Some("drivers"),
        _ => None,
    }
}

/// What the page calls an item of a list in a described tuning.
fn item_name(tuning: &Value, list: &str, item: &Value) -> String {
    referred_section(list)
        .map_or_else(|| item.item_name().to_owned(), |section| name_in(tuning, section, item.text("key")))
}

fn name_in(tuning: &Value, section: &str, key: &str) -> String {
    let own = tuning.at(&format!("{section}.{key}")).map(|item| item.item_name().to_owned());
    let built_in =
        || Some(Channel::built_in(key).filter(|_| section == "ownChannels")?.label(&Roster::default()));
    own.or_else(built_in).unwrap_or_else(|| key.to_owned())
}

/// The value at a path of a described tuning, with names in place of the keys in it.
fn in_words(tuning: &Value, path: &str, value: &Value) -> String {
    if let Some(words) = state_with_conditions_at(path).and_then(|state| conditions_in_words(tuning, state)) {
        return words;
    }
    let list = path.rsplit('.').next().unwrap_or_default();
    let Value::List { items, .. } = value else { return value.brief() };
    if items.is_empty() || referred_section(list).is_none() {
        return value.brief();
    }
    let member = |(_, member): (String, &Value)| match member {
        Value::List { items: terms, .. } => {
            let sources: Vec<_> =
                terms.iter().map(|term| name_in(tuning, "drivers", term.text("source"))).collect();
            format!(" by {}", listed(&sources))
        }
        _ => format!(" {}", member.brief()),
    };
    let words = |item: &Value| {
        item_name(tuning, list, item) + &item.children().into_iter().map(member).collect::<String>()
    };
    items.iter().map(words).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use crate::param::Key;
    use crate::tuning::edit::schedule::set_odds;
    use crate::tuning::{Link, OddsRow};

    #[test]
    fn odds_that_gain_a_kind_are_listed_once() {
        let file = include_str!("../../tests/data/own/large-game.json");
        let before = Link::from_link_or_file(file).unwrap().link.tuning;
        let mut after = before.clone();
        let mut paths_after = |kind| {
            set_odds(&mut after, OddsRow::Place(Key::new("islands")), Key::new(kind), 0.25).unwrap();
            after.changes_from(&before).into_iter().map(|change| change.path).collect::<Vec<_>>()
        };
        assert_eq!(paths_after("squall"), ["schedule.places.islands.odds.squall.factor"]);
        assert_eq!(paths_after("drizzle"), ["schedule.places.islands.odds"]);
    }
}
