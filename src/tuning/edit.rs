//! Changing a tuning by path.

use super::{SEED, Tuning, TuningError};
use crate::curve::Curve;
use crate::notation::tidy;
use crate::param::{
    Input, Merge, Number, NumberError, Parameter, Value, fold_key, join, parse_number, quoted,
};
use crate::random::seed_of_word;

impl Tuning {
    /// The number at a path of the file, such as `storm.front.bias` or `channels.rain.1.x`.
    ///
    /// It looks through the whole tuning and allocates, so keep the result instead of asking every frame.
    pub fn get(&self, path: &str) -> Option<f64> {
        self.described().number(path).map(|(number, _)| number)
    }

    /// Sets the number at a path of the file. Like [`Self::get`], it is not for every frame.
    ///
    /// # Errors
    /// If the path is unknown or the value breaks a limit. Nothing changes then.
    pub fn set(&mut self, path: &str, value: f64) -> Result<(), TuningError> {
        self.put(path, value.into())
    }

    /// Sets any value at a path.
    pub(crate) fn put(&mut self, path: &str, value: Input) -> Result<(), TuningError> {
        let mut input = Input::group();
        if !input.insert(path, value) {
            return Err(TuningError::value(&quoted(path), "is not a setting"));
        }
        self.apply(&input)
    }

    /// Takes all of an input, or none of it.
    pub(crate) fn apply(&mut self, input: &Input) -> Result<(), TuningError> {
        let mut changed = self.clone();
        changed.merge(&(), input, &mut Merge::default())?;
        *self = changed;
        Ok(())
    }

    /// Sets a number as a slider does: one end of a range pushes the other along, and a breakpoint
    /// stops short of its neighbours.
    #[doc(hidden)]
    pub fn slide(&mut self, path: &str, value: f64) -> Result<(), TuningError> {
        let described = self.described();
        let mut input = Input::group();
        input.insert(path, between_neighbours(&described, path, value).into());
        let (parent, key) = path.rsplit_once('.').unwrap_or(("", path));
        let own = described.number(path).map(|(_, rule)| rule);
        for field in described.at(parent).map_or(&[][..], Value::fields) {
            let other_key = field.declared.key;
            if let (Some(own), &Value::Number(other, rule)) = (own, &field.value)
                && own.check(value).is_ok()
                && ((own.at_most == Some(other_key) && value > other)
                    || (rule.at_most == Some(key) && value < other))
            {
                input.insert(&join(parent, other_key), value.into());
            }
        }
        self.apply(&input)
    }

    /// Takes the values at some paths or sections from another tuning.
    ///
    /// # Panics
    /// If a path is unknown, or names one end of a range in a way that breaks the range.
    #[doc(hidden)]
    pub fn copy_from(&mut self, other: &Self, paths: &[&str]) {
        let (described, mut input) = (other.described(), Input::group());
        for path in paths {
            input.insert(path, described.at(path).expect("a path in the source exists").to_input());
        }
        self.apply(&input).expect("sections of a valid tuning are valid");
    }

    /// Whether the solver must leave a path alone.
    #[doc(hidden)]
    pub fn is_locked(&self, path: &str) -> bool {
        self.locked.iter().any(|lock| covers(lock, path))
    }

    /// Locks or frees a path or a whole section. A lock on a section around it is split up.
    #[doc(hidden)]
    pub fn set_locked(&mut self, path: &str, locked: bool) {
        let described = self.described();
        while let Some(index) = self.locked.iter().position(|lock| covers(lock, path) && !covers(path, lock))
        {
            let section = self.locked.remove(index);
            let members = described.at(&section).map_or(&[][..], Value::fields);
            self.locked.extend(members.iter().map(|field| join(&section, field.declared.key)));
        }
        self.locked.retain(|lock| !covers(path, lock));
        if locked {
            self.locked.push(path.to_owned());
        }
    }
}

fn covers(section: &str, path: &str) -> bool {
    // As in `Value::at`, a stray dot counts for nothing.
    let keys = |path: &str| path.split('.').filter(|key| !key.is_empty()).map(fold_key).collect::<Vec<_>>();
    keys(path).starts_with(&keys(section))
}

/// Keeps a breakpoint's x in order. Any other value passes unchanged.
fn between_neighbours(described: &Value, path: &str, value: f64) -> f64 {
    let Some((curve, index)) = path.strip_suffix(".x").and_then(|point| point.rsplit_once('.')) else {
        return value;
    };
    let (Some(Value::Curve(curve, rule)), Ok(index)) = (described.at(curve), index.parse::<usize>()) else {
        return value;
    };
    let x = |index: Option<usize>| curve.points().get(index?).map(|point| point.x);
    let Some(now) = x(Some(index)) else { return value };
    // It stops a whole step away, so that it stays on round numbers and can still be picked up.
    match (x(index.checked_sub(1)), x(Some(index + 1))) {
        (Some(left), _) if value < tidy(left + Curve::MIN_GAP) => tidy(left + rule.x.step).min(now),
        (_, Some(right)) if value > tidy(right - Curve::MIN_GAP) => tidy(right - rule.x.step).max(now),
        _ => value,
    }
}

/// A misspelt lock would silently leave a value free.
pub(super) fn check_locked(tuning: &Tuning) -> Result<(), String> {
    let described = tuning.described();
    let known = |lock: &str| described.field(lock).is_some() || described.number(lock).is_some();
    match tuning.locked.iter().find(|lock| !known(lock)) {
        Some(lock) => Err(format!("has {} in locked, which is no path or section of the file", quoted(lock))),
        None => Ok(()),
    }
}

/// Reads a seed as someone typed it: a number, or any word. A number out of range is an error,
/// never a word.
pub fn parse_seed(text: &str) -> Result<u32, TuningError> {
    let rule = Number { whole: true, ..SEED };
    let text = text.trim();
    let numeric = text.chars().all(|character| character.is_numeric() || "+-−.,' ".contains(character));
    let seed = match parse_number(text, &|number| rule.check(number).is_ok()) {
        Ok(number) => rule.check(number),
        // With 18,974 the other reading is no whole number, so there is no doubt.
        Err(NumberError::Ambiguous { thousands, decimal }) if decimal.fract() != 0.0 => Ok(thousands),
        Err(error @ NumberError::Ambiguous { .. }) => Err(error.to_string()),
        Err(_) if numeric => Err(format!("must be a word, or a whole number from 0 to {}", rule.hard.1)),
        Err(_) => return Ok(seed_of_word(text)),
    };
    seed.map(|seed| seed as u32).map_err(|problem| TuningError::value("seed", &problem))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_end_of_a_range_pushes_the_other() {
        let mut tuning = Tuning::default();
        tuning.slide("storm.front.minTicks", 30.0).unwrap();
        assert_eq!(tuning.stages.front.max_ticks, 30);
        tuning.slide("storm.front.maxTicks", 4.0).unwrap();
        assert_eq!(tuning.stages.front.min_ticks, 4);
        assert!(tuning.set("storm.front.minTicks", 30.0).is_err());
    }

    #[test]
    fn a_breakpoint_stops_short_of_its_neighbours() {
        let mut tuning = Tuning::default();
        tuning.slide("channels.rain.1.x", 6.0).unwrap();
        assert_eq!(tuning.get("channels.rain.1.x"), Some(3.95));
        tuning.slide("channels.rain.1.x", -1.0).unwrap();
        assert_eq!(tuning.get("channels.rain.1.x"), Some(0.05));
    }

    #[test]
    fn freeing_one_value_keeps_the_rest_of_its_section_locked() {
        let mut tuning = Tuning::default();
        tuning.set_locked("channels.surge.gain", false);
        assert!(!tuning.is_locked("channels.surge.gain"));
        assert!(tuning.is_locked("channels.surge.decayMinutes") && tuning.is_locked("channels.rain.1.x"));
    }

    #[test]
    fn a_lock_with_a_stray_dot_still_locks() {
        for lock in ["storm.front.maxTicks.", ".storm", "storm..front"] {
            let tuning = Tuning::from_link(&format!("#locked={lock}&seed=1")).unwrap();
            assert!(tuning.is_locked("storm.front.maxTicks") && !tuning.is_locked("player"), "{lock}");
        }
    }

    #[test]
    fn a_seed_is_a_number_in_range_or_a_word() {
        assert_eq!(parse_seed(" 18,974 "), Ok(18974));
        assert_eq!(parse_seed("storm 7"), Ok(seed_of_word("storm 7")));
        for text in ["-1", "2147483648", "1.5", "1,000", "", &"9".repeat(400)] {
            assert!(parse_seed(text).is_err(), "{text}");
        }
    }
}
