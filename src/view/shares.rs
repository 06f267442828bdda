//! The ways that storms can end, a tile for each.

use crate::param::Key;
use crate::plan::{Channel, Plan, StageRow};
use crate::plot::{Look, colour};
use crate::population::{Group, Outcomes};
use crate::storm::Metric;

/// The storms that a tile counts.
#[derive(Clone, Copy, PartialEq)]
pub enum Test {
    Flag(Metric, bool),
    EndsIn(Key),
}

impl Test {
    pub fn group(self, outcomes: &Outcomes) -> Group {
        match self {
            Self::Flag(flag, wanted) => outcomes.group(&|outcome| outcome.has(flag) == wanted),
            Self::EndsIn(stage) => outcomes.ending_in(&stage),
        }
    }
}

/// One share of the storms.
#[derive(Clone, PartialEq)]
pub struct Tile {
    pub key: String,
    pub name: String,
    pub colour: &'static str,
    pub test: Test,
}

/// A tile for each flag whose channel is switched on.
pub fn flag_tiles(plan: &Plan) -> Vec<Tile> {
    let tile = |flag: Metric| Tile {
        key: flag.key().into(),
        name: flag.caption(&plan.roster).label,
        // Intensity's colour would not look like a warning.
        colour: match flag.channel() {
            Channel::Intensity if flag.declared().is_alarming => colour::BAD.name,
            channel => Look::of(channel, &plan.roster).colour.name,
        },
        test: Test::Flag(flag, true),
    };
    let without_lightning = Tile {
        key: "withoutLightning".to_owned(),
        name: "No lightning".to_owned(),
        colour: colour::SKY.name,
        test: Test::Flag(Metric::HasLightning, false),
    };
    let mut flags = Metric::FLAGS;
    flags.sort_by_key(|flag| flag.declared().is_alarming);
    let mut tiles: Vec<Tile> = [without_lightning].into_iter().chain(flags.map(tile)).collect();
    tiles.retain(|tile| matches!(tile.test, Test::Flag(flag, _) if flag.is_shown(plan)));
    tiles
}

/// A tile for each stage that a storm can end in. There are none where every storm must reach its death.
pub fn ending_tiles(plan: &Plan) -> Vec<Tile> {
    let tile = |stage: &StageRow| Tile {
        key: format!("endStage.{}", stage.key),
        name: format!("Ends in {}", stage.label.to_lowercase()),
        colour: colour::FAINT.name,
        test: Test::EndsIn(stage.key),
    };
    let tiles: Vec<Tile> = plan.shown().stages.iter().filter(|stage| stage.can_end).map(tile).collect();
    if tiles.len() > 1 { tiles } else { Vec::new() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::samples::tuning;

    #[test]
    fn there_is_no_tile_for_what_cannot_happen() {
        let names = |tiles: Vec<Tile>| tiles.into_iter().map(|tile| tile.name).collect::<Vec<_>>();
        let article = tuning("seed=1").plan();
        assert_eq!(names(flag_tiles(&article))[0], "No lightning");
        assert_eq!(names(ending_tiles(&article))[..2], ["Ends in infancy", "Ends in front"]);
        let without_lightning = tuning("off=lightning").plan();
        assert_eq!(names(flag_tiles(&without_lightning)), names(flag_tiles(&article))[2..]);
    }
}
