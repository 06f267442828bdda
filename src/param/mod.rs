//! How a parameter is declared, once, beside the model that uses it.
//!
//! `parameters!` turns a list of declarations into a plain struct that can do two more things:
//!
//! - *describe* itself as a [`Value`], from which come sliders, files, links, the schema and the
//!   reference page;
//! - *merge* an untyped [`Input`] into itself. Files, links, sliders and the solver all write this
//!   way, so there is one place where values are checked.

mod advice;
mod arithmetic;
mod declare;
mod input;
mod key;
mod keyed_merge;
mod list;
mod merge;
mod number;
mod parameter;
mod path;
mod rule;
mod syntax;
mod value;

pub use advice::{advice, nearest, quoted};
pub use arithmetic::{parse_typed, without_unit};
pub(crate) use declare::parameters;
pub use input::{Input, MAX_DEPTH, fold_key, same_key};
pub use key::Key;
pub use list::{Keyed, KeyedList, LISTING, NumberedList};
pub use merge::{Merge, ParamError};
pub use number::{NumberError, parse_number};
pub use parameter::{Choice, Parameter};
pub use path::join;
pub use rule::{CurveRule, List, Number, Text};
pub use value::{Addressing, Declaration, Field, Value};
