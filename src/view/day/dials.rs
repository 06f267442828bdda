//! The few plain sliders that a thing opens to. Each is worked out from the tuning, and written back into it.

use super::words::{when, with_unit};
use crate::curve::Curve;
use crate::param::{Key, Number, Parameter};
use crate::plan::{Driver, LEVEL, Term};
use crate::scale::{round_end, round_step};
use crate::tuning::edit::day::{SnowLine, Thing};
use crate::tuning::edit::sources::{self, Cycle, TermAt, unit_of};
use crate::tuning::edit::{drivers, terms};
use crate::tuning::{Settings, Tuning, TuningError};

/// What a slider turns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turns {
    /// The height of one point of a term's curve, while another stays.
    Point(TermAt, (usize, usize)),
    /// How long a driver takes to wander.
    Pace(Key),
    /// The temperature at which rain turns to snow.
    SnowBelow,
    /// A driver's level in a place, or its own.
    Level(Key, Option<Key>),
}

/// One slider.
#[derive(Clone, Debug, PartialEq)]
pub struct Dial {
    /// What it turns.
    pub turns: Turns,
    /// Its field's name within its thing.
    pub name: String,
    /// Shown beside it, with any unit of the designer's.
    pub label: String,
}

impl Turns {
    /// Its value, if the tuning still has it.
    pub fn value(self, settings: &Settings) -> Option<f64> {
        match self {
            Self::Point(place, (point, _)) => Some(place.get(settings)?.curve.points().get(point)?.y),
            Self::Pace(driver) => Some(settings.drivers.find(&driver)?.minutes),
            Self::SnowBelow => Some(SnowLine::of(settings)?.turns_at),
            Self::Level(driver, Some(place)) => drivers::level_in(settings, &place, &driver),
            Self::Level(driver, None) => Some(settings.drivers.find(&driver)?.level),
        }
    }

    /// Sets it.
    pub fn set(self, tuning: &mut Tuning, value: f64) -> Result<(), TuningError> {
        match self {
            Self::Point(place, points) => terms::stretch(tuning, place, points, value),
            Self::Pace(driver) => tuning.set(&format!("drivers.{driver}.minutes"), value),
            Self::SnowBelow => SnowLine::of(tuning).map_or(Ok(()), |line| line.turn_at(tuning, value)),
            Self::Level(driver, Some(place)) => drivers::set_level_in(tuning, &place, driver, value),
            Self::Level(driver, None) => tuning.set(&format!("drivers.{driver}.level"), value),
        }
    }

    /// What it may hold, with a slider that suits it.
    pub fn rule(self, settings: &Settings) -> Number {
        match self {
            Self::Point(place, _) => terms::input_rule(settings, place, LEVEL).unwrap_or(LEVEL),
            Self::Pace(_) => {
                Driver::default().describe(&()).number("minutes").map_or(LEVEL, |(_, rule)| rule)
            }
            Self::SnowBelow => {
                let middle = self.value(settings).unwrap_or(0.0).round();
                Number { soft: (middle - 15.0, middle + 15.0), step: 0.5, ..LEVEL }
            }
            Self::Level(driver, _) => level_rule(settings, &driver),
        }
    }

    /// What it does.
    pub fn help(self) -> &'static str {
        match self {
            Self::Point(..) => {
                "What this adds to the channel there. The rest of its curve follows in proportion."
            }
            Self::Pace(_) => "How long it takes to wander from one value to the next.",
            Self::SnowBelow => "At this temperature half of the rain falls as snow.",
            Self::Level(_, Some(_)) => "What it is in this place. A running game can set it too.",
            Self::Level(_, None) => "What it is wherever a place doesn't say otherwise.",
        }
    }
}

/// A rule whose slider reaches twice as far as a driver goes in any place.
pub fn level_rule(settings: &Settings, driver: &str) -> Number {
    let (low, high) = sources::driver_span(settings, driver).unwrap_or_default();
    let furthest = low.abs().max(high.abs());
    let reach = if furthest > 0.0 { round_end(2.0 * furthest) } else { 1.0 };
    Number { soft: (if low > 0.0 { 0.0 } else { -reach }, reach), step: round_step(reach / 200.0), ..LEVEL }
}

/// Whether a thing's own row shows a term's curve, and so needs no sliders for it.
pub fn shows_curve(settings: &Settings, place: TermAt) -> bool {
    place.is_fair() && place.get(settings).is_some_and(|term| Cycle::of(settings, &term.source).is_some())
}

/// A thing's sliders. Those that it had `before` stay while a curve is flat, as one is for a moment when 1 is
/// typed on the way to 18.
pub fn dials(settings: &Settings, thing: Thing, before: Option<&Vec<Dial>>) -> Vec<Dial> {
    if thing == Thing::SnowLine {
        return of_snow_line(settings);
    }
    let terms = thing.terms(settings);
    let has_sliders = |(place, term): &&(TermAt, Term)| {
        sources::is_driver(settings, &term.source) && !shows_curve(settings, *place)
    };
    let is_one_of_several = terms.iter().filter(has_sliders).count() > 1;
    let mut dials = Vec::new();
    for (place, term) in terms.iter().filter(has_sliders) {
        let kept = before.into_iter().flatten().find_map(|dial| match dial.turns {
            Turns::Point(other, points) if other == *place && points.1 < term.curve.points().len() => {
                Some(points)
            }
            _ => None,
        });
        let (first, second) = extremes(&term.curve).or(kept).unwrap_or((0, 1));
        for (end, points) in [("from", (first, second)), ("to", (second, first))] {
            let label = point_label(settings, (*place, term), (end, points.0), is_one_of_several);
            let name = format!("{}.{}.{end}", place.channel, place.index);
            dials.push(Dial { turns: Turns::Point(*place, points), name, label });
        }
    }
    dials.extend(paces(settings, &terms));
    dials
}

/// The lowest and the highest point of a curve that isn't flat, from left to right.
fn extremes(curve: &Curve) -> Option<(usize, usize)> {
    let heights = || curve.points().iter().map(|point| point.y);
    let at = |height: f64| heights().position(|other| other == height);
    let (lowest, highest) = (at(heights().reduce(f64::min)?)?, at(heights().reduce(f64::max)?)?);
    (lowest != highest).then_some((lowest.min(highest), lowest.max(highest)))
}

/// Such as "In winter, °C", "At 4000 m, °C" or "Cumulus from".
fn point_label(
    settings: &Settings,
    (place, term): (TermAt, &Term),
    (end, point): (&str, usize),
    is_one_of_several: bool,
) -> String {
    let x = term.curve.points()[point].x;
    let stands_still = settings.drivers.find(&term.source).is_some_and(|driver| driver.drift == 0.0);
    let whose = sources::label(settings, if place.is_fair() { &place.channel } else { &term.source });
    let words = match Cycle::of(settings, &term.source) {
        Some(cycle) => when(settings, cycle, x),
        None if stands_still => format!("at {}", with_unit(x, unit_of(settings, &term.source))),
        None => end.to_owned(),
    };
    let is_plain = Cycle::of(settings, &term.source).is_some() || (stands_still && !place.is_fair());
    let label = match is_one_of_several && !is_plain {
        true => format!("{whose} {words}"),
        false => words[..1].to_uppercase() + &words[1..],
    };
    with_its_unit(&label, unit_of(settings, &place.channel))
}

/// A label with a unit of the designer's, which a rule can't hold.
pub fn with_its_unit(label: &str, unit: &str) -> String {
    if unit.is_empty() { label.to_owned() } else { format!("{label}, {unit}") }
}

fn paces(settings: &Settings, terms: &[(TermAt, Term)]) -> Vec<Dial> {
    let is_read =
        |driver: &&Driver| driver.drift > 0.0 && terms.iter().any(|(_, term)| term.reads(&driver.key));
    let pace = |driver: &Driver| {
        let is_all = terms.iter().all(|(_, term)| driver.key.is(&term.source));
        let label =
            if is_all { "Changes over".to_owned() } else { format!("{} changes over", driver.label()) };
        Dial { turns: Turns::Pace(driver.key), name: format!("{}.minutes", driver.key), label }
    };
    settings.drivers.iter().filter(is_read).map(pace).collect()
}

fn of_snow_line(settings: &Settings) -> Vec<Dial> {
    let Some(line) = SnowLine::of(settings) else { return Vec::new() };
    let label = with_its_unit("Snow below", unit_of(settings, &line.temperature));
    let mut dials = vec![Dial { turns: Turns::SnowBelow, name: "below".to_owned(), label }];
    let Some(altitude) = settings.drivers.find(&settings.look.altitude) else { return dials };
    let height = |place: Option<Key>, whose: &str| Dial {
        turns: Turns::Level(altitude.key, place),
        name: place.map_or("height".to_owned(), |place| format!("{place}.height")),
        label: with_its_unit(&format!("Height{whose}"), altitude.unit.trim()),
    };
    let places = &settings.schedule.places;
    dials.extend(places.iter().map(|place| height(Some(place.key), &format!(" of {}", place.label()))));
    dials.extend(places.is_empty().then(|| height(None, "")));
    dials
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::edit::day::things;
    use crate::view::samples::open_world;

    fn temperature() -> Thing {
        Thing::Channel(Key::new("temperature"))
    }

    #[test]
    fn each_thing_has_a_few_sliders_in_plain_words() {
        let tuning = open_world();
        let labels = |thing| {
            dials(&tuning, thing, None).into_iter().map(|dial| dial.label).collect::<Vec<_>>().join("; ")
        };
        let expected = [
            "Cumulus from; Cumulus to; Sky from; Sky to; Changes over",
            "From; To; Changes over",
            "Mistiness changes over",
            "In summer, °C; In winter, °C; At 5:00, °C; At 15:00, °C; At 0 m, °C; At 4000 m, °C",
            "From, °; To, °; Changes over",
            "Snow below, °C; Height of Valley, m; Height of Pass, m",
            "",
        ];
        assert_eq!(things(&tuning).into_iter().map(labels).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn every_slider_reads_back_what_it_was_given_and_moves_no_other() {
        let original = open_world();
        for thing in things(&original) {
            let all = dials(&original, thing, None);
            for dial in &all {
                let (mut tuning, was) = (original.clone(), dial.turns.value(&original).unwrap());
                let (low, high) = dial.turns.rule(&original).soft;
                assert!((low..=high).contains(&was), "{dial:?}");
                dial.turns.set(&mut tuning, was + 0.25).unwrap();
                for other in &all {
                    let moved = other.turns.value(&tuning).unwrap() - other.turns.value(&original).unwrap();
                    assert!(
                        (moved - if other == dial { 0.25 } else { 0.0 }).abs() < 1e-9,
                        "{dial:?} moves {other:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_warmer_summer_keeps_the_year_s_ends_level_and_the_sliders_outlast_a_flat_curve() {
        let mut tuning = open_world();
        let before = dials(&tuning, temperature(), None);
        before[0].turns.set(&mut tuning, 41.0).unwrap();
        let year = &tuning.own_channels[0].terms[0].curve;
        assert_eq!(year.points().iter().map(|point| point.y).collect::<Vec<_>>(), [11.0, 41.0, 1.0, 11.0]);
        before[0].turns.set(&mut tuning, 1.0).unwrap();
        assert_eq!(dials(&tuning, temperature(), Some(&before)), before);
    }
}
