//! The controls and layout that all pages are made of.

mod binding;
mod control;
mod curve_editor;
mod figure;
mod icon;
mod layout;
mod number;
mod presets;
mod seed;
mod swatch;
mod table;
mod toggle;
mod toolbar;

pub use binding::Binding;
pub use control::{Control, Section};
pub use figure::Figure;
pub use icon::{Icon, icon, icon_button};
pub use layout::{Controls, View};
pub use number::{NumberControl, number_field};
pub use presets::{linked_preset_menu, preset_menu};
pub use seed::{ExampleStorms, SeedPicker};
pub use swatch::{css_colour, swatch};
pub use table::table;
pub use toggle::toggle;
