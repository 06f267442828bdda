//! What the controls of an own channel's terms show.

use crate::plan::{Mode, OwnChannel, Term};
use crate::tuning::Settings;
use crate::tuning::edit::{channels, terms};

/// All that a term's curve editor is made from. It is made anew when this changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    /// The channel's name, with the term's number if it has several.
    pub name: String,
    /// What runs across, and what runs up.
    pub axes: [String; 2],
    /// The channel's range, which the curve's sliders are fitted to.
    range: (f64, f64),
    /// The channel's place in the list, which its curve's colour goes by.
    place: Option<usize>,
    /// Whether it is the channel's only term, which can't be removed.
    pub is_only_term: bool,
}

impl Outline {
    /// That of each term of the channel with a key.
    pub fn all(settings: &Settings, channel: &str) -> Vec<Self> {
        let Some(channel) = settings.own_channels.find(channel) else { return Vec::new() };
        (0..channel.terms.len()).map(|index| Self::new(settings, channel, index)).collect()
    }

    fn new(settings: &Settings, channel: &OwnChannel, index: usize) -> Self {
        let term = &channel.terms[index];
        let is_only_term = channel.terms.len() == 1;
        let source = channels::label(settings, &term.source);
        let across = if term.change { format!("{source} change a minute") } else { source };
        let unit = if channel.unit.trim().is_empty() { channel.label() } else { channel.unit.trim() };
        let up = if channel.mode == Mode::Store { format!("{unit} a minute") } else { unit.to_owned() };
        let name = if is_only_term {
            channel.label().to_owned()
        } else {
            format!("{} term {}", channel.label(), index + 1)
        };
        let place = settings.own_channels.position(&channel.key);
        Self { name, place, axes: [across, up], range: (channel.min, channel.max), is_only_term }
    }

    /// Text that differs whenever the outline does.
    pub fn identity(&self) -> String {
        format!("{self:?}")
    }
}

/// The key and name of each source that a term can read. One that has been switched off since stays among them.
pub fn source_choices(settings: &Settings, channel: &str, term: &Term) -> Vec<(String, String)> {
    let mut keys: Vec<String> =
        terms::sources_for(settings, channel).into_iter().map(|source| source.key().into_owned()).collect();
    for read in [&term.source, &term.times] {
        keys.extend((!read.is_empty() && !keys.contains(read)).then(|| read.clone()));
    }
    keys.into_iter().map(|key| (key.clone(), channels::label(settings, &key))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::Tuning;

    fn with_mud() -> Tuning {
        let mud = r#"{ "key": "mud", "name": "Mud", "unit": "cm", "mode": "store",
            "terms": [{ "source": "fog", "change": true, "curve": [{ "x": 0, "y": 0 }, { "x": 1, "y": 1 }] }] }"#;
        Tuning::from_json(&format!(r#"{{ "off": ["fog", "wind"], "ownChannels": [{mud}] }}"#)).unwrap()
    }

    #[test]
    fn the_axes_of_a_store_that_reacts_to_change_are_both_rates() {
        assert_eq!(Outline::all(&with_mud(), "mud")[0].axes, ["Fog change a minute", "cm a minute"]);
    }

    #[test]
    fn a_source_that_is_off_is_offered_only_to_the_term_that_reads_it() {
        let tuning = with_mud();
        let choices = source_choices(&tuning, "mud", &tuning.own_channels[0].terms[0]);
        let keys: Vec<String> = choices.into_iter().map(|(key, _)| key).collect();
        assert_eq!(keys, ["intensity", "sky", "cumulus", "rain", "lightning", "fog"]);
    }
}
