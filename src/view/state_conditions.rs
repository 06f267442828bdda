//! What the rows of a state's conditions offer: channels and drivers, times of day, and seasons.

use super::conditions::{Fields, Subjects, both_figures, comparison_choices, in_order, subject, with_sort};
use super::menu::{Choices, choices, plain_choices};
use crate::analysis::{Comparison, Condition};
use crate::notation::{clock_time, listed, plain, significant, tidy};
use crate::param::{Number, parse_time_of_day, parse_typed};
use crate::plan::{Channel, State, StateCondition};
use crate::scale::Span;
use crate::tuning::edit::sources::{self, Cycle};
use crate::tuning::edit::{states, terms};
use crate::tuning::{NIGHT_HOURS, Settings};

/// All that a tuning's states can read.
#[derive(Clone, Debug, PartialEq)]
pub struct Sources {
    all: Vec<Source>,
    /// Each one's name, and its part of the year.
    seasons: Vec<(String, Span)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Source {
    key: String,
    label: String,
    unit: String,
    span: Span,
    cycle: Option<Cycle>,
}

impl Sources {
    /// A channel that is off is among them only while a state reads it.
    pub fn of(settings: &Settings) -> Self {
        let source = |key: &str| Source {
            key: key.to_owned(),
            label: sources::label(settings, key),
            unit: states::unit_of(settings, key),
            span: sources::span(settings, key, false),
            cycle: Cycle::of(settings, key),
        };
        let mut all: Vec<Source> = terms::sources_for(settings, "").iter().map(|key| source(key)).collect();
        let off = Channel::SOURCES.into_iter().filter(|channel| settings.is_off(*channel)).map(Channel::key);
        for key in off.filter(|key| settings.states.iter().any(|state| state.reads(key))) {
            all.push(Source { label: format!("{} (off)", sources::label(settings, &key)), ..source(&key) });
        }
        let seasons = &settings.schedule.seasons;
        let spans = sources::season_spans(seasons).into_iter().map(|(from, to)| (tidy(from), tidy(to)));
        Self { all, seasons: seasons.iter().map(|season| season.label().to_owned()).zip(spans).collect() }
    }

    /// A state's conditions as rows.
    pub fn rows(&self, state: &State) -> Vec<Condition> {
        let row = |condition: &StateCondition| {
            let between = |(from, to)| Comparison::Between(from, to);
            let comparison = match (self.source(&condition.source).cycle, condition.bounds()) {
                (Some(cycle), _) => between(cycle.part_within(condition)),
                (None, (Some(min), Some(max))) => between((min, max)),
                (None, (None, Some(max))) => Comparison::AtMost(max),
                (None, (_, None)) => Comparison::AtLeast(condition.min),
            };
            Condition::Amount(condition.source.clone(), comparison)
        };
        state.conditions.iter().map(row).collect()
    }

    fn source(&self, key: &str) -> Source {
        self.all.iter().find(|source| source.key == key).cloned().unwrap_or_default()
    }

    /// Reads the text in a row's first field, at 0, or in its second.
    fn read_one(&self, source: &Source, text: &str, field: usize) -> Result<f64, String> {
        let number = |low, high| {
            let rule = Number::slider(low, high, 0.01);
            let typed = parse_typed(text, &source.unit, &|value| rule.check(value).is_ok());
            typed.map_err(|error| error.to_string()).and_then(|value| rule.check(value))
        };
        match source.cycle {
            Some(Cycle::Hour) => (parse_time_of_day(text).or(number(0.0, 24.0).ok()))
                .filter(|hour| *hour <= 24.0)
                .ok_or_else(|| "Write a time from 0:00 to 24:00, such as 6:30.".to_owned()),
            Some(Cycle::Year) => {
                let season =
                    self.seasons.iter().find(|(name, _)| name.to_lowercase() == text.trim().to_lowercase());
                season
                    .map(|(_, span)| edge(*span, field))
                    .or(number(0.0, 1.0).ok())
                    .ok_or_else(|| self.year_advice())
            }
            None => number(-StateCondition::UNBOUNDED, StateCondition::UNBOUNDED)
                .map_err(|problem| format!("A bound {problem}.")),
        }
    }

    fn year_advice(&self) -> String {
        let names: Vec<&str> = self.seasons.iter().map(|(name, _)| name.as_str()).collect();
        let seasons =
            if names.is_empty() { String::new() } else { format!(", or one of {}", listed(&names)) };
        format!("Write a point of the year from 0 to 1{seasons}.")
    }
}

/// The start of a span for a row's first field, and its end for the second.
fn edge(span: Span, field: usize) -> f64 {
    <[f64; 2]>::from(span)[field]
}

/// The reverse of [`Sources::rows`].
pub fn conditions_of_rows(rows: &[Condition]) -> Vec<StateCondition> {
    let condition = |row: &Condition| {
        let open = StateCondition { source: subject(row).to_owned(), ..StateCondition::default() };
        match *row {
            Condition::Amount(_, Comparison::AtLeast(min)) => StateCondition { min, ..open },
            Condition::Amount(_, Comparison::AtMost(max)) => StateCondition { max, ..open },
            Condition::Amount(_, Comparison::Between(min, max)) => StateCondition { min, max, ..open },
            _ => open,
        }
    };
    rows.iter().map(condition).collect()
}

impl Subjects for Sources {
    fn menu_names(&self) -> (&'static str, &'static str) {
        ("source", "Source")
    }

    fn menu(&self, _: &str) -> Choices {
        choices(self.all.iter().map(|source| (&source.key, &source.label)))
    }

    fn fields(&self, subject: &str) -> Fields {
        let Source { unit, cycle, .. } = self.source(subject);
        let only_a_range = || plain_choices([Comparison::Between(0.0, 0.0).name()]);
        Fields::Amount {
            unit,
            comparisons: if cycle.is_some() { only_a_range() } else { comparison_choices(true) },
        }
    }

    fn figure_names(&self, comparison: Comparison) -> [&'static str; 2] {
        [if matches!(comparison, Comparison::AtMost(_)) { "max" } else { "min" }, "max"]
    }

    fn needs_one(&self) -> bool {
        true
    }

    fn starter(&self, subject: &str) -> Condition {
        let Source { span: (low, high), cycle, .. } = self.source(subject);
        let (from, to) = self.seasons.last().map_or((0.0, 0.5), |(_, span)| *span);
        let comparison = match cycle {
            Some(Cycle::Hour) => Comparison::Between(NIGHT_HOURS.0, NIGHT_HOURS.1),
            Some(Cycle::Year) => Comparison::Between(from, to),
            None if low < 0.0 => Comparison::AtLeast(significant(low.midpoint(high), 2)),
            None => Comparison::AtLeast(significant(low + (high - low) / 5.0, 2)),
        };
        Condition::Amount(subject.to_owned(), comparison)
    }

    fn one_more(&self, conditions: &[Condition]) -> Option<Condition> {
        let is_free = |source: &&Source| conditions.iter().all(|other| subject(other) != source.key);
        let free = self.all.iter().find(is_free).filter(|_| conditions.len() < State::MOST_CONDITIONS)?;
        Some(self.starter(&free.key))
    }

    /// A range from a figure to itself would switch the state off, so a new one reaches to an end of the source's.
    fn with_sort(&self, subject: &str, comparison: Comparison, name: &str) -> Option<Comparison> {
        let (low, high) = self.source(subject).span;
        Some(match (comparison, with_sort(comparison, name)?) {
            (Comparison::AtLeast(min), Comparison::Between(..)) => Comparison::Between(min, high.max(min)),
            (Comparison::AtMost(max), Comparison::Between(..)) => Comparison::Between(low.min(max), max),
            (Comparison::Between(_, max), Comparison::AtMost(_)) => Comparison::AtMost(max),
            (_, other) => other,
        })
    }

    fn typed(&self, subject: &str, comparison: Comparison) -> [String; 2] {
        let (figures, cycle) = (both_figures(comparison), self.source(subject).cycle);
        [0, 1].map(|field| {
            let season =
                self.seasons.iter().find(|(_, span)| (edge(*span, field) - figures[field]).abs() < 1e-6);
            match (cycle, season) {
                (Some(Cycle::Hour), _) => clock_time(figures[field]),
                (Some(Cycle::Year), Some((name, _))) => name.clone(),
                _ => plain(figures[field]),
            }
        })
    }

    fn read(
        &self,
        subject: &str,
        sort: Comparison,
        [first, second]: &[String; 2],
    ) -> Result<Comparison, String> {
        let source = self.source(subject);
        let from = self.read_one(&source, first, 0)?;
        let to = if sort.figures().1.is_some() { self.read_one(&source, second, 1)? } else { from };
        if source.cycle.is_some() { Ok(Comparison::Between(from, to)) } else { in_order(sort, from, to) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::samples::open_world;

    const RANGE: Comparison = Comparison::Between(0.0, 0.0);

    #[test]
    fn hours_and_seasons_are_read_as_people_write_them_and_may_come_round() {
        let sources = Sources::of(&open_world());
        let read = |subject, texts: [&str; 2]| sources.read(subject, RANGE, &texts.map(String::from));
        assert_eq!(read("hour", ["20:30", "5"]), Ok(Comparison::Between(20.5, 5.0)));
        assert_eq!(sources.typed("hour", Comparison::Between(20.5, 5.0)), ["20:30", "5:00"]);
        assert_eq!(read("year", ["winter", " Spring"]), Ok(Comparison::Between(0.75, 0.25)));
        assert_eq!(sources.typed("year", Comparison::Between(0.75, 0.3)), ["Winter", "0.3"]);
        assert!(read("hour", ["25:00", "5"]).is_err() && read("year", ["monsoon", "1"]).is_err());
        assert_eq!(read("temperature", ["−5 °C", "0,5"]), Ok(Comparison::Between(-5.0, 0.5)));
        assert!(read("temperature", ["5", "0"]).is_err() && read("fog", ["0", "1e9"]).is_err());
    }

    #[test]
    fn rows_give_back_their_conditions_and_no_angle_is_offered() {
        let tuning = open_world();
        let sources = Sources::of(&tuning);
        for state in tuning.states.iter() {
            assert_eq!(conditions_of_rows(&sources.rows(state)), state.conditions.0);
        }
        let is_offered = |key| sources.menu("").iter().any(|(other, _)| other == key);
        assert!(is_offered("altitude") && is_offered("snowDepth") && !is_offered("windFrom"));
        let widened = sources.with_sort("fog", Comparison::AtLeast(0.3), RANGE.name());
        assert_eq!(widened, Some(Comparison::Between(0.3, 1.0)));
    }
}
