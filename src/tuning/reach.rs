//! Which plots a value bears on.

use super::among_kinds;
use crate::param::Key;
use crate::plan::{Channel, Driver, Plan, Source};

/// What moving one value changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reach {
    /// The stage that it belongs to.
    pub stage: Option<Key>,
    /// The channels that it changes, with comfort for the player. All follow intensity, so that stands alone.
    pub channels: Vec<Channel>,
}

impl Reach {
    /// That of the value at a path of the tuning file.
    pub fn of(path: &str, plan: &Plan) -> Self {
        let of_stage = |stage: Option<&str>| Self {
            stage: stage.and_then(Key::parse),
            channels: vec![Channel::Intensity],
        };
        let mut channels = match among_kinds(path)[0].split('.').collect::<Vec<_>>()[..] {
            ["kinds", _, "stages", stage, _] | ["kinds", _, stage @ "death", _] => {
                return of_stage(Some(stage));
            }
            ["storm", "tickSeconds"] | ["kinds", _, "variety"] => return of_stage(None),
            ["player", ..] | ["ownChannels", _, "exposure"] => vec![Channel::Comfort],
            // The seven follow each other's values before any gain.
            ["channels", "cumulus", ..] => vec![Channel::Cumulus, Channel::Wind, Channel::Fog],
            ["channels", "rain", ..] => {
                vec![Channel::Rain, Channel::Lightning, Channel::Wind, Channel::Fog, Channel::Surge]
            }
            ["channels" | "ownChannels" | "fairWeather", key, ..] | ["kinds", _, "gains", key, _] => {
                plan.channel(key).into_iter().collect()
            }
            ["drivers", key, ..] => readers_of_driver(plan, key),
            ["kinds", _, "typicalHour"] => readers_of_driver(plan, Driver::HOUR),
            ["kinds", _, "typicalYear"] => readers_of_driver(plan, Driver::YEAR),
            _ => Vec::new(),
        };
        channels.retain(|&channel| !plan.is_off(channel));
        let mut harms = channels.contains(&Channel::Rain) || channels.contains(&Channel::Wind);
        for row in &plan.own {
            let is_changed = |slot| channels.iter().any(|channel| channel.slot(&plan.roster) == Some(slot));
            let reads_one =
                row.sources().any(|source| matches!(source, Source::Channel(slot) if is_changed(slot)));
            harms |= row.exposure != 0.0 && (reads_one || is_changed(row.slot()));
            channels.extend(reads_one.then_some(Channel::Own(row.key)));
        }
        channels.extend(harms.then_some(Channel::Comfort));
        Self { stage: None, channels }
    }
}

/// The channels with a term that reads a driver.
fn readers_of_driver(plan: &Plan, key: &str) -> Vec<Channel> {
    let Some(driver) = plan.day.index_of(key) else { return Vec::new() };
    let fair = plan
        .day
        .fair
        .iter()
        .filter(|row| row.terms.iter().any(|term| term.source == driver || term.times == Some(driver)));
    let own = plan.own.iter().filter(|row| row.sources().any(|source| source == Source::Driver(driver)));
    fair.map(|row| Channel::WEATHER[row.slot]).chain(own.map(|row| Channel::Own(row.key))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::PRESETS;

    /// Nothing that is left dark may move.
    #[test]
    fn it_names_every_channel_that_a_value_changes() {
        let open_world =
            crate::Tuning::from_json(include_str!("../../tests/data/day/open-world.json")).unwrap();
        for tuning in PRESETS.iter().map(|preset| preset.tuning()).chain([open_world]) {
            let plan = tuning.plan();
            let described = tuning.described();
            let before = tuning.storm(tuning.seed);
            let paths = described.leaves().into_iter().flat_map(|(path, _)| [format!("{path}.1.y"), path]);
            for path in paths.filter(|path| {
                ["channels.", "ownChannels.", "player.", "drivers.", "fairWeather."]
                    .iter()
                    .any(|part| path.starts_with(part))
                    || path.contains(".typical")
            }) {
                let mut moved = tuning.clone();
                if tuning.get(&path).is_none_or(|value| moved.set(&path, 0.7 * value + 0.001).is_err()) {
                    continue;
                }
                let lit = Reach::of(&path, &plan).channels;
                let after = moved.storm(tuning.seed);
                for channel in plan.plotted_channels().into_iter().chain([Channel::Comfort]) {
                    let differs =
                        before.trace(channel).iter().zip(after.trace(channel)).any(|(old, new)| *old != new);
                    assert!(!differs || lit.contains(&channel), "{path} moves {}", channel.key());
                }
            }
        }
        let plan = crate::Tuning::default().plan();
        assert_eq!(Reach::of("channels.fog.gustGain", &plan).channels, [Channel::Fog]);
        assert_eq!(Reach::of("storm.front.bias", &plan).stage, Key::parse("front"));
    }
}
