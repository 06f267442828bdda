//! [`Tuning`]: settings that are known to be valid, and the only ways to change them.

use std::ops::Deref;

use super::format_needed::check_day_columns;
use super::spelling::Spelt;
use super::{STORM_SECTIONS, Settings, Spelling, Target, TuningError, dangling, lookup, references};
use crate::param::{Group, Input, Merge, Parameter, quoted};
use crate::random::MAX_SEED;

/// Everything that a designer tuned. It is always valid: every way to make or change one checks it.
///
/// ```
/// let tuning = stormbook::Tuning::from_link("#seed=208")?;
/// let storm = tuning.storm(tuning.seed());
/// assert_eq!(storm.summary().duration_minutes, 12.0);
/// # Ok::<(), stormbook::TuningError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tuning(Settings);

/// The settings can be read anywhere. There is no `DerefMut`, so only this file can write them.
#[doc(hidden)]
impl Deref for Tuning {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.0
    }
}

impl Tuning {
    /// The number at a path of the file, such as `storm.front.bias` or `channels.rain.1.x`.
    ///
    /// It looks through the whole tuning and allocates, so keep the result instead of asking every frame.
    pub fn get(&self, path: &str) -> Option<f64> {
        Spelling::of_path(path).describe(self).number(path).map(|(number, _)| number)
    }

    /// Sets the number at a path of the file. Like [`Self::get`], it is not for every frame.
    ///
    /// # Errors
    /// If the path is unknown or the value breaks a limit. Nothing changes then.
    pub fn set(&mut self, path: &str, value: f64) -> Result<(), TuningError> {
        self.put(path, value.into())
    }
}

#[doc(hidden)]
impl Tuning {
    /// Sets any value at a path.
    pub fn put(&mut self, path: &str, value: Input) -> Result<(), TuningError> {
        let mut input = Input::group();
        if !input.insert(path, value) {
            return Err(TuningError::value(&quoted(path), "is not a setting"));
        }
        self.apply(Spelling::of_path(path), &input)
    }

    /// Takes all of an input, or none of it.
    pub(super) fn apply(&mut self, spelling: Spelling, input: &Input) -> Result<(), TuningError> {
        let mut spelt = spelling.spell(self);
        spelt.merge(input)?;
        *self = Self::from_spelt(spelt)?;
        Ok(())
    }

    /// Changes a copy of the settings, and keeps it if a file could hold it. Locks on what is gone go too.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> Result<T, TuningError> {
        self.try_edit(|settings| Ok(change(settings)))
    }

    /// Makes an [edit](Self::edit) that may itself refuse.
    pub fn try_edit<T>(
        &mut self,
        change: impl FnOnce(&mut Settings) -> Result<T, TuningError>,
    ) -> Result<T, TuningError> {
        let mut settings = self.0.clone();
        let result = change(&mut settings)?;
        *self = Self::read_back(settings)?;
        Ok(result)
    }

    fn read_back(mut settings: Settings) -> Result<Self, TuningError> {
        // A file that lists no kinds has the article's storm, but an edit that leaves none is a mistake.
        if settings.kinds.is_empty() {
            return Err(TuningError::value("The tuning", "needs at least one kind"));
        }
        dangling::drop_locks(&mut settings);
        let mut spelt = Spelt::of(&settings);
        spelt.merge(&spelt.described().to_input())?;
        Self::from_spelt(spelt)
    }

    /// Merging has held each value to its rule. This holds the values to each other.
    pub(super) fn from_spelt(spelt: Spelt) -> Result<Self, TuningError> {
        let mut settings = spelt.into_settings()?;
        references::resolve(&mut settings)?;
        check_day_columns(&settings, None)?;
        Ok(Self(settings))
    }

    /// Puts the storm of a seed on show.
    pub fn show_seed(&mut self, seed: u32) {
        self.0.seed = seed.min(MAX_SEED);
    }

    /// Puts a kind on show.
    pub fn show_kind(&mut self, key: &str) -> Result<(), TuningError> {
        self.0.kind = lookup::find(key, &self.kinds.keys(), "kind", || "kind".to_owned())?.to_string();
        Ok(())
    }

    /// Puts on show the storm that another tuning has on show, as far as this one has its kind.
    pub fn look_as(&mut self, other: &Self) {
        self.show_seed(other.seed);
        _ = self.show_kind(&other.kind);
    }

    /// Whether two tunings differ at most in which storm they have on show. The world seed is no such choice: it is
    /// the weather that the game plays.
    pub fn is_same_work(&self, other: &Self) -> bool {
        Settings { seed: other.seed, kind: other.kind.clone(), ..self.0.clone() } == other.0
    }

    /// Takes the values at some paths or sections from another tuning. Targets and locks on what is then gone
    /// are dropped.
    ///
    /// # Panics
    /// If a path is unknown, or if what is taken doesn't fit what stays, as with one end of a range.
    pub fn copy_from(&mut self, other: &Self, paths: &[&str]) {
        let described = other.describe(&());
        let mut input = Input::group();
        for path in paths {
            input.insert(path, described.at(path).expect("a path in the source exists").to_input());
        }
        self.0.merge(&(), &input, &mut Merge::default()).expect("sections of a valid tuning are valid");
        dangling::drop_all(&mut self.0);
        references::resolve(&mut self.0).expect("what is taken fits what stays");
    }

    /// Only [`STORM_SECTIONS`], with defaults for the rest. They name nothing outside themselves, so this needs no
    /// check and is cheap enough for every frame.
    pub fn only_storms(&self) -> Self {
        let mut part = Settings::default();
        part.copy_members(self, &STORM_SECTIONS);
        Self(part)
    }

    /// The same weather, shown with a player only if another tuning is.
    pub fn shown_like(self, other: &Self) -> Self {
        Self(Settings { has: other.has.clone(), ..self.0 })
    }

    /// This weather, to be measured on the targets and over the hours of another tuning. Those targets may name
    /// a kind, a place or a channel that this one lacks, so the result is for measuring only and can't be saved.
    pub fn judged_on(&self, targets: Vec<Target>, hours: f64) -> Self {
        let mut settings = Settings { targets, ..self.0.clone() };
        settings.timeline.hours = hours;
        Self(settings)
    }
}
