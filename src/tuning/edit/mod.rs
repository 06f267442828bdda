//! The edits that a designer makes, as functions beside their subject.
//!
//! Each goes through [`Tuning::edit`](super::Tuning::edit) or writes by path, so it takes all or nothing.

pub mod areas;
pub mod brief;
pub mod channels;
mod course;
pub mod cycles;
pub mod day;
pub mod drivers;
pub mod gains;
pub mod handles;
pub mod items;
pub mod keys;
pub mod kinds;
mod lists;
pub mod locks;
pub mod look;
mod lulls;
pub mod naming;
pub mod news;
pub mod own_map;
pub mod parts;
pub mod ranges;
mod rescaling;
pub mod scales;
pub mod schedule;
mod shift;
pub mod size;
pub mod sliders;
pub mod sources;
pub mod stages;
pub mod states;
pub mod targets;
pub mod terms;
pub mod tick;
