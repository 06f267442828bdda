//! The controls and layout that all pages are made of.

mod binding;
mod control;
mod curve_editor;
mod figure;
mod icon;
mod layout;
mod number;
mod seed;
mod table;
mod toolbar;

pub use binding::Binding;
pub use control::{Control, Section};
pub use figure::Figure;
pub use icon::{Icon, icon, icon_button};
pub use layout::{Controls, View};
pub use number::{NumberControl, number_field};
pub use seed::{ExampleStorms, SeedPicker};
pub use table::table;
