//! What the controls of a term show.

use super::day::dials::with_its_unit;
use super::own_range::heights_far_from_zero;
use crate::param::{CurveRule, Value};
use crate::plan::{Mode, Term};
use crate::scale::Span;
use crate::tuning::Settings;
use crate::tuning::edit::sources::{self, TermAt};
use crate::tuning::edit::terms;

/// All that a term's curve editor is made from. It is made anew when this changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    /// The channel's name, with the term's number if it has several.
    pub name: String,
    /// What runs across, and what runs up.
    pub axes: [String; 2],
    /// The ranges of the source and of the channel, which the curve's sliders are fitted to.
    ranges: [Span; 2],
    /// The channel's place in the list, which its curve's colour goes by.
    place: Option<usize>,
    /// Whether it can be removed, which an own channel's only term can't.
    pub can_go: bool,
}

impl Outline {
    /// That of a term, if the tuning has it.
    pub fn of(settings: &Settings, at: TermAt) -> Option<Self> {
        let term = at.get(settings)?;
        let own = settings.own_channels.find(&at.channel);
        let channel = sources::label(settings, &at.channel);
        let source = sources::label(settings, &term.source);
        let across = match settings.drivers.find(&term.source) {
            Some(driver) => with_its_unit(&source, driver.unit.trim()),
            None if term.change => format!("{source} change a minute"),
            None => source,
        };
        let unit = own.map(|own| own.unit.trim()).filter(|unit| !unit.is_empty()).unwrap_or(&channel);
        let is_store = own.is_some_and(|own| own.mode == Mode::Store);
        let up = if is_store { format!("{unit} a minute") } else { unit.to_owned() };
        let is_only_term = sources::terms_of(settings, at.channel).nth(1).is_none();
        let whose = if at.is_fair() { format!("{channel} between storms") } else { channel };
        Some(Self {
            name: if is_only_term { whose } else { format!("{whose} influence {}", at.index + 1) },
            axes: [across, up],
            ranges: [&*term.source, &at.channel].map(|key| sources::span(settings, key, false)),
            place: settings.own_channels.position(&at.channel),
            can_go: at.is_fair() || !is_only_term,
        })
    }

    /// Text that differs whenever the outline does.
    pub fn identity(&self) -> String {
        format!("{self:?}")
    }
}

/// The rule of a term's curve, with sliders that fit it.
pub fn curve_rule(settings: &Settings, described: &Value, at: TermAt) -> Option<CurveRule> {
    let rule = terms::curve_rule(settings, described, &format!("{}.curve", at.path()))?;
    let own = settings.own_channels.find(&at.channel);
    Some(CurveRule {
        y: own.and_then(|own| heights_far_from_zero(own, at.index, rule.y)).unwrap_or(rule.y),
        ..rule
    })
}

/// The key and name of each source that a term can read. One that has been switched off since stays among them.
pub fn source_choices(settings: &Settings, channel: &str, term: &Term) -> Vec<(String, String)> {
    let mut keys: Vec<String> =
        terms::sources_for(settings, channel).iter().map(ToString::to_string).collect();
    for read in [&term.source, &term.times] {
        keys.extend((!read.is_empty() && !keys.contains(read)).then(|| read.clone()));
    }
    keys.into_iter().map(|key| (key.clone(), sources::label(settings, &key))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::edit::channels;
    use crate::tuning::{CHANNEL_SORTS, Tuning};
    use crate::view::samples::open_world;

    fn with_mud() -> Tuning {
        let mud = r#"{ "key": "mud", "name": "Mud", "unit": "cm", "mode": "store",
            "terms": [{ "source": "fog", "change": true, "curve": [{ "x": 0, "y": 0 }, { "x": 1, "y": 1 }] }] }"#;
        Tuning::from_json(&format!(r#"{{ "off": ["fog", "wind"], "ownChannels": [{mud}] }}"#)).unwrap()
    }

    #[test]
    fn the_axes_of_a_store_that_reacts_to_change_are_both_rates() {
        let term = TermAt::of_path("ownChannels.mud.terms.0").unwrap();
        assert_eq!(Outline::of(&with_mud(), term).unwrap().axes, ["Fog change a minute", "cm a minute"]);
    }

    #[test]
    fn a_source_that_is_off_is_offered_only_to_the_term_that_reads_it() {
        let tuning = with_mud();
        let choices = source_choices(&tuning, "mud", &tuning.own_channels[0].terms[0]);
        let keys: Vec<String> = choices.into_iter().map(|(key, _)| key).collect();
        assert_eq!(keys, ["intensity", "sky", "cumulus", "rain", "lightning", "hour", "year", "fog"]);
    }

    #[test]
    fn fair_weather_is_offered_only_drivers_and_nothing_is_offered_an_angle() {
        let mut tuning = open_world();
        let keys = |tuning: &Tuning, channel| {
            terms::sources_for(tuning, channel).iter().map(ToString::to_string).collect::<Vec<_>>()
        };
        assert_eq!(keys(&tuning, "fog"), ["hour", "year", "cloud", "breeze", "veer", "damp", "altitude"]);
        let added = channels::add(&mut tuning, CHANNEL_SORTS[0], "").unwrap();
        assert!(
            keys(&tuning, &added).contains(&"snowDepth".into())
                && !keys(&tuning, &added).contains(&"windFrom".into())
        );
    }
}
