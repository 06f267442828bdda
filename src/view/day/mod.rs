//! What the controls of the whole day's weather show.

pub mod axis;
pub mod dials;
pub mod words;
