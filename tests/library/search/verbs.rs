//! Every verb on every metric, plain and negated, as a search and as a promise.
//!
//! What a verb says of a level is checked on each storm's own ticks, without its summary.

use stormbook::analysis::{Vocabulary, requirements_for};
use stormbook::plan::{Channel, Plan};
use stormbook::storm::Metric;
use stormbook::tuning::{Measure, PRESETS, Requirement};
use stormbook::{Storm, Tuning};

const STORMS: u32 = 40;
/// What the search allows for rounding.
const HAIR: f64 = 1e-9;

/// What a phrase says that a level does about a figure.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Claim {
    Arrives,
    RisesTo,
    FallsTo,
    GoesAbove,
    GoesBelow,
    StaysAbove,
    StaysBelow,
}

/// Each verb without its final s, and the word that follows it.
const VERBS: &[(Claim, &str)] = &[
    (Claim::Arrives, "reach,hit,touch,get to,go to"),
    (Claim::RisesTo, "rise to,climb to,grow to,build to,build up to,pile up to,go up to,get up to"),
    (Claim::FallsTo, "drop to,fall to,dip to,sink to,plunge to,go down to,get down to,drop down to"),
    (Claim::GoesAbove, "rise above,climb over,go above,go over,get over"),
    (Claim::GoesBelow, "drop below,fall below,fall under,dip under,sink beneath,go below,get under"),
    (Claim::StaysAbove, "stay above,remain over,keep above"),
    (Claim::StaysBelow, "stay below,remain under,keep under"),
];

impl Claim {
    fn holds(self, ticks: &[f64], figure: f64) -> bool {
        match self {
            Self::Arrives if figure < ticks[0] => Self::FallsTo.holds(ticks, figure),
            Self::Arrives | Self::RisesTo => ticks.iter().any(|&value| value >= figure - HAIR),
            Self::FallsTo => ticks.iter().any(|&value| value <= figure + HAIR),
            Self::GoesAbove => ticks.iter().any(|&value| value > figure + HAIR),
            Self::GoesBelow => ticks.iter().any(|&value| value < figure - HAIR),
            Self::StaysAbove => ticks.iter().all(|&value| value > figure + HAIR),
            Self::StaysBelow => ticks.iter().all(|&value| value < figure - HAIR),
        }
    }
}

/// The ways to say a verb, and whether each says that it happens.
fn forms(verb: &str) -> [(String, bool); 4] {
    let (stem, rest) = verb.split_once(' ').unwrap_or((verb, ""));
    let third_person = format!("{stem}{} {rest}", if stem.ends_with(['h', 'o']) { "es" } else { "s" });
    [
        (format!("never {third_person}"), false),
        (format!("doesn't {verb}"), false),
        (format!("must not {verb}"), false),
        (third_person, true),
    ]
}

struct Game {
    plan: Plan,
    vocabulary: Vocabulary,
    storms: Vec<Storm>,
}

impl Game {
    fn of(tuning: &Tuning) -> Self {
        let plan = tuning.plan();
        let storms = (0..STORMS).map(|seed| tuning.storm(seed)).collect();
        Self { vocabulary: Vocabulary::of(plan.shown()), plan, storms }
    }

    /// For each storm, a channel on every tick up to its last.
    fn ticks(&self, channel: Channel) -> Vec<Vec<f64>> {
        let of_storm = |storm: &Storm| {
            let end = storm.summary().duration_minutes + HAIR;
            storm.trace(channel).into_iter().filter(|point| point.0 <= end).map(|point| point.1).collect()
        };
        self.storms.iter().map(of_storm).collect()
    }

    /// Which storms a search finds, unless the phrase is refused.
    fn found(&self, phrase: &str) -> Option<Vec<bool>> {
        let conditions = self.vocabulary.parse(phrase).ok()?;
        let test = conditions[0].test(self.plan.shown());
        assert_eq!(conditions.len(), 1, "{phrase}");
        Some(self.storms.iter().map(|storm| test(storm.summary())).collect())
    }

    /// Which storms keep the phrase as a promise.
    fn kept(&self, phrase: &str) -> Vec<bool> {
        let conditions = self.vocabulary.parse(phrase).expect("it is understood");
        let required: Requirement =
            requirements_for(&conditions, &self.plan).expect("a promise holds it")[0].clone();
        let Measure::Storm(metric) = required.metric else { panic!("a search is about storms") };
        self.storms.iter().map(|storm| required.holds(storm.figure(metric))).collect()
    }
}

/// The article's storms, the Blizzard, and a game with a channel that moves both ways.
fn games() -> [Game; 3] {
    let both_ways = "#ownChannels=pressure&ownChannels.pressure.min=-100&ownChannels.pressure.terms.0.source=intensity\
        &ownChannels.pressure.terms.0.curve=0:10,2:40,5:-60";
    let blizzard = PRESETS.iter().find(|preset| preset.name == "Blizzard").expect("a preset").tuning();
    [Tuning::default(), blizzard, Tuning::from_link(both_ways).expect("a good link")]
        .map(|tuning| Game::of(&tuning))
}

/// A figure that about half of the storms get to, on each side of the start that they move to.
fn middling_figures(ticks: &[Vec<f64>]) -> Vec<f64> {
    let median = |furthest: fn(f64, f64) -> f64| {
        let mut extremes: Vec<f64> =
            ticks.iter().filter_map(|ticks| ticks.iter().copied().reduce(furthest)).collect();
        extremes.sort_by(f64::total_cmp);
        (extremes[extremes.len() / 2] * 100.0).round() / 100.0
    };
    [median(f64::max), median(f64::min)]
        .into_iter()
        .filter(|figure| (figure - ticks[0][0]).abs() > 0.01)
        .collect()
}

#[test]
fn every_verb_says_what_a_level_really_does() {
    let mut understood = 0;
    for game in games() {
        let built_in = [Channel::Intensity, Channel::Wind, Channel::Surge, Channel::Comfort];
        let shown = built_in.into_iter().filter(|&channel| !game.plan.is_off(channel));
        for channel in shown.chain(game.plan.roster.channels()) {
            let ticks = game.ticks(channel);
            for figure in middling_figures(&ticks) {
                for &(claim, verbs) in VERBS {
                    let truth: Vec<bool> = ticks.iter().map(|ticks| claim.holds(ticks, figure)).collect();
                    for (verb, happens) in verbs.split(',').flat_map(forms) {
                        let phrase = format!("{} {verb} {figure}", channel.label(&game.plan.roster));
                        let expected: Vec<bool> = truth.iter().map(|&holds| holds == happens).collect();
                        match game.found(&phrase) {
                            Some(found) => assert_eq!(found, expected, "{phrase}"),
                            // Only a question that every storm answers alike may be refused.
                            None => assert!(truth.iter().all(|&holds| holds == truth[0]), "{phrase}"),
                        }
                        understood += usize::from(game.found(&phrase).is_some());
                    }
                }
            }
        }
    }
    assert!(understood > 1000, "{understood}");
}

#[test]
fn every_metric_is_reached_from_the_side_that_it_starts_on() {
    for game in games() {
        for metric in Metric::shown(&game.plan).into_iter().filter(|metric| !metric.is_flag()) {
            let values: Vec<Option<f64>> = game.storms.iter().map(|storm| storm.figure(metric)).collect();
            let term = game.vocabulary.term(&metric.key()).unwrap();
            let inside = |value: &f64| term.range.0 + 0.01 < *value && *value < term.range.1 - 0.01;
            let Some(value) = values.iter().flatten().copied().find(inside) else { continue };
            let figure = (value * 100.0).round() / 100.0;
            let falls = matches!(metric, Metric::LowestComfort | Metric::Lowest(_));
            let reaches = |value: f64| if falls { value <= figure + HAIR } else { value >= figure - HAIR };
            for (verb, happens) in VERBS[0].1.split(',').flat_map(forms) {
                let phrase = format!("{} {verb} {} {}", term.name(), term.shown(figure), term.unit);
                let fits = |value: &Option<f64>| value.is_some_and(|value| reaches(value) == happens);
                assert_eq!(game.found(&phrase), Some(values.iter().map(fits).collect()), "{phrase}");
            }
        }
    }
}

#[test]
fn a_promise_is_kept_by_the_storms_that_a_search_finds_even_where_they_sit_on_its_figure() {
    let [article, blizzard, _] = games();
    for (game, phrases) in [
        (
            &article,
            "comfort never hits 0,comfort hits 0,never reaches 36 minutes,lightning time never hits 0",
        ),
        (
            &blizzard,
            "snowfall never reaches 2,visibility never hits 100 m,temperature reaches -22,comfort isn't 0",
        ),
    ] {
        for phrase in phrases.split(',') {
            let kept = game.kept(phrase);
            assert!(kept.contains(&true) && kept.contains(&false), "{phrase}");
            assert_eq!(game.found(phrase), Some(kept), "{phrase}");
        }
    }
}
