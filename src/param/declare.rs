//! The macro that declares a group of parameters.

/// Declares a struct of parameters. Each has its help as its doc comment, then its key in the file,
/// its label, its rule (none for a switch, a choice or a nested group) and its default:
///
/// ```text
/// parameters! {
///     /// The sea.
///     pub struct Surge {
///         /// How fast the sea falls back.
///         #[param("decayMinutes", "Decay", Number::slider(1.0, 40.0, 0.5).unit("min"))]
///         decay_minutes: f64 = 10.0,
///     }
/// }
/// ```
///
/// The key is spelt out so that renaming a field can never change a file. `pub struct Name checked
/// by function` adds a `fn(&Name) -> Result<(), String>` for what no single rule can say. `#[since(2)]`
/// after `#[param]` marks a key that format 2 added: it is left out of files while it has its default.
/// `#[decides(Storms)]` or `#[decides(Play)]` then marks a section as weather: see [`Decides`](super::Decides).
macro_rules! parameters {
    (@since) => { 1 };
    (@since $since:literal) => { $since };
    (@decides) => { $crate::param::Decides::Nothing };
    (@decides $decides:ident) => { $crate::param::Decides::$decides };
    ($(
        $(#[$attribute:meta])*
        pub struct $name:ident $(checked by $check:path)? {$(
            $(#[doc = $help:literal])+
            #[param($key:literal, $label:literal $(, $rule:expr)?)]
            $(#[since($since:literal)])?
            $(#[decides($decides:ident)])?
            $visibility:vis $field:ident: $kind:ty = $default:expr,
        )*}
    )+) => {$(
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name {
            $($(#[doc = $help])+ $visibility $field: $kind,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl $crate::param::Group for $name {
            const KEYS: &[(&str, u32)] = &[$(($key, $crate::param::parameters!(@since $($since)?))),*];

            fn merge_member(
                &mut self,
                key: &str,
                input: &$crate::param::Input,
                merge: &mut $crate::param::Merge,
            ) -> Result<(), $crate::param::ParamError> {
                match key {
                    $($key => $crate::param::Parameter::merge(&mut self.$field, &const { $($rule)? }, input, merge),)*
                    _ => Ok(()),
                }
            }

            fn copy_members(&mut self, other: &Self, keys: &[&str]) {
                $(if keys.contains(&$key) {
                    self.$field.clone_from(&other.$field);
                })*
            }
        }

        impl $crate::param::Parameter for $name {
            type Rule = ();

            fn describe(&self, (): &()) -> $crate::param::Value {
                use $crate::param::{Declaration, Field, Parameter, Value};
                Value::Group(vec![$(Field {
                    declared: &Declaration {
                        key: $key,
                        label: $label,
                        help: const { concat!($($help),+).trim_ascii() },
                        since: $crate::param::parameters!(@since $($since)?),
                        decides: $crate::param::parameters!(@decides $($decides)?),
                    },
                    is_left_out: $crate::param::parameters!(@since $($since)?) > 1 && {
                        let default: $kind = $default;
                        self.$field == default
                    },
                    value: Parameter::describe(&self.$field, &const { $($rule)? }),
                },)*])
            }

            fn merge(
                &mut self,
                (): &(),
                input: &$crate::param::Input,
                merge: &mut $crate::param::Merge,
            ) -> Result<(), $crate::param::ParamError> {
                use $crate::param::{Group, Parameter};
                merge.group(Self::KEYS, input, &mut |key, input, merge| self.merge_member(key, input, merge))?;
                let number_at = |key: &str| match key {
                    $($key => Parameter::as_number(&self.$field),)*
                    _ => None,
                };
                $(if let Some(upper) = <$kind as Parameter>::upper_key(&const { $($rule)? }) {
                    merge.check_order($key, upper, &number_at)?;
                })*
                $($check(self).map_err(|problem| merge.error(problem))?;)?
                Ok(())
            }
        }
    )+};
}

pub(crate) use parameters;
