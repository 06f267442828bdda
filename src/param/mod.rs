//! How a parameter is declared, once, beside the model that uses it.
//!
//! `parameters!` turns a list of declarations into a plain struct that can do two more things:
//!
//! - *describe* itself as a [`Value`], from which come sliders, files, links, the schema and the
//!   reference page;
//! - *merge* an untyped [`Input`] into itself, holding each value to its rule. Files, links, sliders and
//!   the solver all write this way.

mod advice;
mod amount;
mod arithmetic;
mod declare;
mod fold;
mod input;
mod key;
mod keyed_list;
mod list;
mod merge;
mod number;
mod parameter;
mod path;
mod rule;
mod section;
mod syntax;
mod value;

pub use advice::{advice, nearest, quoted};
pub use amount::{Dial, parse_amount, parse_interval, parse_time_of_day};
pub use arithmetic::parse_typed;
pub(crate) use declare::parameters;
pub use fold::{fold_key, same_key};
pub use input::{Input, MAX_DEPTH};
pub use key::Key;
pub use keyed_list::{Keyed, KeyedList};
pub use list::{LISTING, NumberedList};
pub use merge::{Merge, ParamError};
pub use number::{NumberError, parse_number};
pub use parameter::{Choice, Group, Parameter};
pub use rule::{CurveRule, List, Number, Text};
pub use section::{covers, join, moved, same_path, steps};
pub use value::{Addressing, Decides, Declaration, Field, Value};
