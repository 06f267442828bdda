//! Reading and changing a tuning by path.

use super::{Spelling, Tuning, TuningError};
use crate::param::{Input, Merge, Parameter, quoted};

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
        let spelling = if input.get("kinds").is_some() { Spelling::Kinds } else { Spelling::Article };
        let mut spelt = spelling.spell(self);
        spelt.merge(input)?;
        *self = spelt.into_tuning()?;
        Ok(())
    }

    /// Reads itself back, which holds it to every rule that a file is held to.
    pub(crate) fn check(&mut self) -> Result<(), TuningError> {
        let mut spelt = Spelling::Article.spell(self);
        spelt.merge(&spelt.described().to_input())?;
        *self = spelt.into_tuning()?;
        Ok(())
    }

    /// Takes the values at some paths or sections from another tuning. Targets and locks on what is then gone
    /// are dropped.
    ///
    /// # Panics
    /// If a path is unknown, or if what is taken doesn't fit what stays, as with one end of a range.
    #[doc(hidden)]
    pub fn copy_from(&mut self, other: &Self, paths: &[&str]) {
        let described = other.describe(&());
        let mut input = Input::group();
        for path in paths {
            input.insert(path, described.at(path).expect("a path in the source exists").to_input());
        }
        self.merge(&(), &input, &mut Merge::default()).expect("sections of a valid tuning are valid");
        self.drop_dangling();
        self.resolve_references().expect("what is taken fits what stays");
    }
}
