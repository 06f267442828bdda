//! What became of the weather, in a few words.

use super::character::Tracked;
use super::feature::Feature;
use super::sample::{Sample, distinct};
use crate::notation::within_a_sentence;
use crate::plan::Channel;
use crate::tuning::Tuning;

/// The least change, as a logarithm, that is worth a word.
const PLAIN: f64 = 0.1;

/// How much each feature has moved from today's.
#[derive(Clone, Default)]
pub struct Drift(Vec<(Sample, Feature, f64)>);

/// Some words, and the size of the change that they tell of.
type Phrase = (f64, String);

impl Drift {
    pub fn new(features: &[Tracked], today: &[f64], outcomes: &[f64]) -> Self {
        let changes = outcomes.iter().zip(today).map(|(now, before)| now - before);
        Self(
            features
                .iter()
                .zip(changes)
                .map(|(tracked, change)| (tracked.sample, tracked.feature, change))
                .collect(),
        )
    }

    /// Adds the drift of a later step.
    pub fn add(&mut self, later: Self) {
        for (sample, feature, change) in later.0 {
            match self.0.iter_mut().find(|known| (known.0, known.1) == (sample, feature)) {
                Some(known) => known.2 += change,
                None => self.0.push((sample, feature, change)),
            }
        }
    }

    /// The samples that have changed.
    pub fn samples(&self) -> Vec<Sample> {
        distinct(self.0.iter().filter(|(.., change)| *change != 0.0).map(|(sample, ..)| *sample))
    }

    fn of(&self, sample: Sample, feature: Feature) -> f64 {
        self.0.iter().find(|known| (known.0, known.1) == (sample, feature)).map_or(0.0, |known| known.2)
    }

    /// How much longer, stronger and more varied a kind's storms are.
    fn contrasts(&self, kind: Sample) -> [f64; 3] {
        let variety = (self.of(kind, Feature::StrengthVariety) + self.of(kind, Feature::LengthVariety)) / 2.0;
        // Storms may keep their peaks and still be gentler for most of their time.
        let at_peak = self.of(kind, Feature::Strength);
        let strength =
            if at_peak.abs() > PLAIN { at_peak } else { at_peak + 0.7 * self.of(kind, Feature::Fullness) };
        [self.of(kind, Feature::Length), strength, 0.7 * variety]
    }

    /// Whether some kind's storms are plainly weaker.
    pub fn is_gentler(&self) -> bool {
        self.samples().into_iter().any(|sample| self.of(sample, Feature::Strength) < -PLAIN)
    }

    /// Whether a player could tell this weather from another's.
    pub fn differs_from(&self, other: &Self, tuning: &Tuning) -> bool {
        let differs = |sample| {
            let mut pairs = self.contrasts(sample).into_iter().zip(other.contrasts(sample));
            pairs.any(|(own, others)| (own - others).abs() > 1.5 * PLAIN)
        };
        self.samples().into_iter().any(differs) && self.title(tuning) != other.title(tuning)
    }

    /// Such as "Shorter, gentler storms". It names the largest change first, and at most one other.
    pub fn title(&self, tuning: &Tuning) -> String {
        let phrase = |sample| {
            if Sample::is_of_storms(sample) {
                self.of_storms(sample, tuning)
            } else {
                self.of_play(sample, tuning)
            }
        };
        let mut phrases: Vec<Phrase> = self.samples().into_iter().map(phrase).collect();
        phrases.sort_by(|left, right| right.0.total_cmp(&left.0));
        let count = phrases.iter().filter(|(size, _)| *size > PLAIN).count();
        let words: Vec<String> =
            phrases.into_iter().take(if count == 2 { 2 } else { 1 }).map(|(_, words)| words).collect();
        let title = words.join("; ") + if count > 2 { ", among other changes" } else { "" };
        let mut letters = title.chars();
        letters
            .next()
            .map_or("The same weather".to_owned(), |first| first.to_uppercase().chain(letters).collect())
    }

    fn of_storms(&self, sample: Sample, tuning: &Tuning) -> Phrase {
        let [length, strength, variety] = self.contrasts(sample);
        let adjectives = [word(length, ["shorter", "longer"]), word(strength, ["gentler", "stronger"])];
        let adjectives: Vec<&str> = adjectives.into_iter().flatten().collect();
        let size = length.abs().max(strength.abs());
        let storms = if adjectives.is_empty() {
            "storms of the same size".to_owned()
        } else {
            adjectives.join(", ") + " storms"
        };
        let mut parts: Vec<String> = [storms]
            .into_iter()
            .chain(word(variety, ["more alike", "more varied"]).map(str::to_owned))
            .collect();

        let channel = self.of_a_channel(sample).filter(|(change, _)| change.abs() > 2.5 * PLAIN);
        if let Some((change, channel)) = channel {
            let name = within_a_sentence(&channel.label(&tuning.roster()));
            let words = format!("{} {name}", if change < 0.0 { "less" } else { "more" });
            parts.insert(if change.abs() > size { 0 } else { parts.len() }, words);
        }
        let kind =
            tuning.kinds.iter().find(|kind| Sample::Storms(kind.key) == sample && tuning.kinds.len() > 1);
        let whose = kind.map(|kind| format!("{}: ", kind.label())).unwrap_or_default();
        (
            size.max(variety.abs()).max(channel.map_or(0.0, |(change, _)| change.abs())),
            whose + &parts.join(", "),
        )
    }

    /// The channel that has changed most, apart from what follows from the storms' strength.
    fn of_a_channel(&self, sample: Sample) -> Option<(f64, Channel)> {
        let changes =
            self.0.iter().filter(|known| known.0 == sample).filter_map(
                |&(_, feature, change)| match feature {
                    Feature::Response(channel) => Some((change, channel)),
                    Feature::Windiness => Some((change, Channel::Wind)),
                    _ => None,
                },
            );
        changes.max_by(|left, right| left.0.abs().total_cmp(&right.0.abs()))
    }

    fn of_play(&self, sample: Sample, tuning: &Tuning) -> Phrase {
        let frequency = self.of(sample, Feature::Frequency);
        let phrase =
            |change: f64, what: &str, words| Some((change.abs(), format!("{what} {}", word(change, words)?)));
        let often = ["less often", "more often"];
        let kinds = tuning
            .kinds
            .iter()
            .filter(|kind| self.of(sample, Feature::Mix(kind.key)).abs() > 2.0 * frequency.abs());
        let of_kinds = kinds
            .map(|kind| phrase(frequency + self.of(sample, Feature::Mix(kind.key)), kind.label(), often));
        let phrases = of_kinds.chain([phrase(frequency, "storms", often)]).flatten();
        let (size, words) = phrases
            .max_by(|left, right| left.0.total_cmp(&right.0))
            .or_else(|| phrase(self.of(sample, Feature::Opening), "the first storm", ["sooner", "later"]))
            .unwrap_or((0.0, "a small change to the schedule".to_owned()));
        let place = tuning.schedule.places.iter().find(|place| Sample::Sessions(place.key) == sample);
        (size, words + &place.map(|place| format!(" in {}", place.label())).unwrap_or_default())
    }
}

/// The first word for a fall and the second for a rise, if either is plain.
fn word(change: f64, words: [&str; 2]) -> Option<&str> {
    (change.abs() > PLAIN).then_some(words[usize::from(change > 0.0)])
}
