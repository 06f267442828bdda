//! What is typed in a number's field, which may be in other units than the field's own.

use crate::notation::{Unit, duration, figure, plain, significant, tidy, uneven_hours};
use crate::param::{Dial, Number, NumberError, parse_amount, parse_interval, parse_time_of_day, parse_typed};

const TICKS: &str = "ticks";

/// The unit of a field, and all that may be typed in its place.
#[derive(Clone, Copy)]
pub struct Reader {
    /// The field's rule.
    pub rule: Number,
    /// The length of a tick.
    pub tick_seconds: f64,
}

impl Reader {
    /// The value of some text in the field's unit. The error follows the field's name.
    pub fn read(self, text: &str) -> Result<f64, String> {
        match parse_typed(text, self.rule.unit, &|value| self.rule.check(value).is_ok()) {
            Err(NumberError::NotANumber) => match self.minutes_in_one() {
                Some(size) => self.read_time(text, size),
                None => self.read_other(text),
            },
            read => read.map_err(|error| error.to_string()),
        }
    }

    /// What a value is in minutes, where its own unit hides that.
    pub fn in_other_words(self, value: f64) -> Option<String> {
        match self.rule.unit {
            TICKS => Some(figure(value * self.tick_seconds / 60.0, "min")),
            "h" if value.fract() != 0.0 => Some(figure(value * 60.0, "min")),
            _ => None,
        }
    }

    /// None if the field is for no length of time.
    fn minutes_in_one(self) -> Option<f64> {
        match self.rule.unit {
            TICKS => Some(self.tick_seconds / 60.0),
            "days" => Some(24.0 * 60.0),
            unit => Unit::named(unit).filter(|unit| unit.base == "min").map(|unit| unit.size),
        }
    }

    fn read_time(self, text: &str, size: f64) -> Result<f64, String> {
        let of_ticks = || Some(parse_typed(text, TICKS, &|_| true).ok()? * self.tick_seconds / 60.0);
        let minutes = (parse_amount(text, "min").or_else(|| parse_interval(text)))
            .or_else(|| Dial::parse(text).map(|dial| self.on_its_dial(dial, size)))
            .or_else(of_ticks)
            .ok_or("must be a number, or a time such as 90 s, 20 min or 1 h 30 min")?;
        let value = match self.rule.unit {
            _ if self.rule.whole => (minutes / size).round(),
            "h" => tidy(minutes) / size,
            _ => (minutes / size * 1000.0).round() / 1000.0,
        };
        self.rule.check(value).map_err(|_| {
            let [least, most] = <[f64; 2]>::from(self.rule.hard).map(|limit| duration(limit * size));
            format!("must be from {least} to {most}")
        })
    }

    /// "6:40" is hours and minutes, as the Timeline writes them, unless the field is for much shorter times.
    fn on_its_dial(self, dial: Dial, size: f64) -> f64 {
        let is_on_a_clock = match self.rule.unit {
            "min" => dial.on_a_clock <= self.rule.soft.1,
            TICKS => false,
            _ => size > 1.0,
        };
        if is_on_a_clock { dial.on_a_clock } else { dial.on_a_stopwatch }
    }

    fn read_other(self, text: &str) -> Result<f64, String> {
        let unit = self.rule.unit.trim_start_matches(['±', ' ']);
        let (value, example) = match unit {
            "o'clock" => (parse_time_of_day(text), ", or a time of day such as 6:30"),
            _ if unit.ends_with("an hour") => {
                let rate = parse_interval(text).map(|minutes| significant(60.0 / minutes, 3));
                (rate, ", or a time such as every 30 min")
            }
            _ if unit.starts_with('%') => (percent_of_odds(text), ""),
            _ => (Unit::named(unit).and_then(|own| Some(tidy(parse_amount(text, own.base)? / own.size))), ""),
        };
        value.ok_or_else(|| format!("{}{example}", NumberError::NotANumber))
    }
}

/// "1 in 20" is 5%.
fn percent_of_odds(text: &str) -> Option<f64> {
    let (some, all) = text.split_once(" in ")?;
    let [some, all] = [some, all].map(|part| parse_typed(part, "", &|_| true).ok());
    Some(significant(100.0 * some? / all.filter(|all| *all > 0.0)?, 3))
}

/// A value as its field shows it. [`Reader::read`] reads that back.
pub fn shown(value: f64, unit: &str) -> String {
    uneven_hours(value).filter(|_| unit == "h").unwrap_or_else(|| plain(value))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::param::Value;
    use crate::tuning::Tuning;

    fn reader(path: &str) -> Reader {
        let rule = Tuning::default().described().shape_at(path).unwrap().number("").unwrap().1;
        Reader { rule, tick_seconds: 36.0 }
    }

    #[test]
    fn a_field_takes_other_units_than_its_own() {
        for (path, text, meant) in [
            ("schedule.cues.0.minute", "2 h", 120.0),
            ("schedule.cues.0.minute", "6:40", 400.0),
            ("schedule.cues.0.minute", "0:06:40", 6.667),
            ("schedule.openingCalmMinutes", "0.5 h", 30.0),
            ("schedule.openingCalmMinutes", "6:30", 6.5),
            ("timeline.minGapMinutes", "every 30 min", 30.0),
            ("timeline.hours", "20 min", 20.0 / 60.0),
            ("timeline.hours", "1:30", 1.5),
            ("storm.tickSeconds", "1 min", 60.0),
            ("storm.tickSeconds", "1:30", 90.0),
            ("ownChannels.any.minutes", "90 s", 1.5),
            ("ownChannels.any.minutes", "10 ticks", 6.0),
            ("storm.front.maxTicks", "0.2 h", 20.0),
            ("storm.front.maxTicks", "3:00", 5.0),
            ("schedule.startHour", "6:30 pm", 18.5),
            ("timeline.tideMetres", "50 cm", 0.5),
        ] {
            assert_eq!(reader(path).read(text), Ok(meant), "{text} in {path}");
        }
        let in_unit = |unit| Reader { rule: Number::slider(0.0, 99.0, 1.0).unit(unit), tick_seconds: 36.0 };
        assert_eq!(in_unit("storms an hour").read("every 30 min"), Ok(2.0));
        assert_eq!(["5%", "1 in 20"].map(|text| in_unit("% of storms").read(text)), [Ok(5.0), Ok(5.0)]);
    }

    fn rules(value: &Value) -> Vec<Number> {
        match value {
            Value::Number(_, rule) => vec![*rule],
            Value::List { blank, .. } => rules(blank),
            group => group.fields().iter().flat_map(|field| rules(&field.value)).collect(),
        }
    }

    #[test]
    fn every_time_in_a_tuning_takes_every_unit_of_time() {
        let all =
            rules(&Tuning::default().described()).into_iter().map(|rule| Reader { rule, tick_seconds: 36.0 });
        let times: Vec<_> = all.filter_map(|reader| Some((reader, reader.minutes_in_one()?))).collect();
        assert!(times.len() > 25);
        for (reader, size) in times {
            let most = reader.rule.soft.1;
            for (unit, minutes) in [("ms", 1.0 / 60_000.0), ("s", 1.0 / 60.0), ("min", 1.0), ("hours", 60.0)]
            {
                assert_eq!(
                    reader.read(&format!("{} {unit}", most * size / minutes)),
                    Ok(most),
                    "{:?}",
                    reader.rule
                );
            }
        }
    }

    #[test]
    fn a_refusal_speaks_of_times() {
        let hours = reader("timeline.hours");
        assert_eq!(hours.read("4 min").unwrap_err(), "must be from 4.8 min to 100 h");
        assert!(hours.read("5 km").unwrap_err().contains("or a time such as"));
        assert_eq!(reader("storm.front.bias").read("5 min").unwrap_err(), "must be a number");
    }

    #[test]
    fn a_third_of_an_hour_is_shown_whole_and_read_back() {
        let hours = reader("timeline.hours");
        assert_eq!([20.0 / 60.0, 0.5, 0.33].map(|value| shown(value, "h")), ["0:20", "0.5", "0.33"]);
        assert_eq!(hours.read("0:20"), Ok(20.0 / 60.0));
        assert_eq!(
            [20.0 / 60.0, 3.0].map(|value| hours.in_other_words(value)),
            [Some("20 min".into()), None]
        );
    }
}
