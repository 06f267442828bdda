//! Which unit a page shows its numbers in.

use leptos::prelude::*;

use crate::param::Number;
use crate::view::conversion::Conversion;

/// The context by which a page converts the controls below it, given their paths and units.
#[derive(Clone, Copy)]
pub struct Conversions(pub fn(&str, &str) -> Option<Conversion>);

/// The conversion that the page asks for at a path, if any.
pub(super) fn conversion_of(path: &str, rule: Number) -> Option<Conversion> {
    use_context::<Conversions>()?.0(path, rule.unit)
}
