//! How a storm's metrics are declared. The declarations themselves are in `figures.rs`.

use super::wording::{Wording, amount};
use crate::plan::Channel;

/// What values a metric can have.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// Any number.
    Amount,
    /// A number from 0 to this.
    UpTo(f64),
    /// A time that is always a whole number of ticks.
    WholeTicks,
    /// A number from 0 to 1, which reads best as a percentage.
    Fraction,
    /// Yes or no.
    Flag,
}

/// All that is particular to one metric, but for its formula.
pub struct Declaration {
    /// Its key, label and unit.
    pub names: [&'static str; 3],
    /// What values it can have.
    pub form: Form,
    /// The channel whose colour it has. Switching that channel off hides it.
    pub channel: Channel,
    /// Whether it is about the player, though it has the colour of something else.
    pub needs_player: bool,
    /// The format version that added it.
    pub since: u32,
    /// The words that a search knows it by.
    pub wording: Wording,
    /// The bounds that a new target on it has, if the usual ones for its unit don't suit.
    pub starter: Option<(Option<f64>, Option<f64>)>,
    /// Whether the report has its histogram.
    pub is_charted: bool,
    /// Whether a comparison gives its 99th percentile as well as its median.
    pub has_long_tail: bool,
    /// Whether it is a flag that a designer should be warned of.
    pub is_alarming: bool,
    /// Whether it says no more of a storm's severity than that the storm is dangerous.
    pub restates_danger: bool,
    /// What is said of a population in which no storm has a value of it.
    pub if_none: &'static str,
}

/// What a metric has unless it says otherwise.
pub(super) const USUAL: Declaration = Declaration {
    names: ["", "", ""],
    form: Form::Amount,
    channel: Channel::Intensity,
    needs_player: false,
    since: 1,
    wording: amount("", "", &[]),
    starter: None,
    is_charted: false,
    has_long_tail: false,
    is_alarming: false,
    restates_danger: false,
    if_none: "No storm has any.",
};

/// The type of an amount's field: `f64`, or `Option<f64>` if some storms have no value.
pub(super) trait Amount {
    fn from_value(value: Option<f64>) -> Self;
}

impl Amount for f64 {
    fn from_value(value: Option<f64>) -> Self {
        value.unwrap_or(f64::INFINITY)
    }
}

impl Amount for Option<f64> {
    fn from_value(value: Option<f64>) -> Self {
        value
    }
}

/// Makes `Metric` and `Summary` from each metric's field, its formula over `Totals`, and its [`Declaration`].
///
/// A metric that a released summary lacks is marked `#[serde(default)]`, so that stored summaries still load.
macro_rules! metrics {
    (
        amounts {$(
            $(#[doc = $amount_doc:literal])+ $(#[serde($amount_serde:meta)])?
            $Amount:ident($amount:ident: $type:ty) = $amount_formula:expr, $amount_declaration:expr;
        )*}
        flags {$(
            $(#[doc = $flag_doc:literal])+ $(#[serde($flag_serde:meta)])?
            $Flag:ident($flag:ident) = $flag_formula:expr, $flag_declaration:expr;
        )*}
    ) => {
        /// A figure of the summary that can be counted or averaged.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Metric {
            $($(#[doc = $amount_doc])+ $Amount,)*
            $($(#[doc = $flag_doc])+ $Flag,)*
            /// The greatest value of an own channel.
            Peak(Key),
            /// The least value of an own channel.
            Lowest(Key),
        }

        impl Metric {
            /// The amounts that every tuning has. An amount has a mean and percentiles.
            pub const AMOUNTS: [Self; [$(Metric::$Amount),*].len()] = [$(Self::$Amount),*];

            /// The metrics that are yes or no, and so have a share.
            pub const FLAGS: [Self; [$(Metric::$Flag),*].len()] = [$(Self::$Flag),*];

            /// What is particular to it. An own channel's key and label follow those given here.
            pub const fn declared(self) -> &'static Declaration {
                match self {
                    $(Self::$Amount => const { &$amount_declaration },)*
                    $(Self::$Flag => const { &Declaration { form: Form::Flag, ..$flag_declaration } },)*
                    Self::Peak(_) => &Declaration { names: ["peak", "Peak", ""], since: 2, ..USUAL },
                    Self::Lowest(_) => &Declaration { names: ["lowest", "Lowest", ""], since: 2, ..USUAL },
                }
            }

            /// Its value in a summary, given its own channel's place if it has one.
            pub(super) fn value(self, summary: &Summary, own: Option<usize>) -> Option<f64> {
                match self {
                    $(Self::$Amount => summary.$amount.into(),)*
                    $(Self::$Flag => Some(summary.$flag.into()),)*
                    Self::Peak(_) => summary.own_peak.get(own?).copied(),
                    Self::Lowest(_) => summary.own_lowest.get(own?).copied(),
                }
            }
        }

        impl Totals {
            /// The value of each of [`Metric::AMOUNTS`].
            #[inline(always)]
            pub fn amounts(&self) -> [Option<f64>; Metric::AMOUNTS.len()] {
                [$(self.put_into::<$type>($amount_formula).into()),*]
            }

            /// The value of each of [`Metric::FLAGS`].
            #[inline(always)]
            pub fn flags(&self) -> [bool; Metric::FLAGS.len()] {
                [$(self.put_into($flag_formula)),*]
            }

            #[inline(always)]
            fn put_into<T>(&self, formula: impl Fn(&Self) -> T) -> T {
                formula(self)
            }
        }

        /// What a storm came to, up to its last tick.
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        pub struct Summary {
            $($(#[doc = $amount_doc])+ pub $amount: $type,)*
            $($(#[doc = $flag_doc])+ pub $flag: bool,)*
            /// The stage of its last tick.
            pub end_stage: Stage,
            pub(super) end_stage_key: Key,
            pub(super) own_peak: OwnValues,
            pub(super) own_lowest: OwnValues,
        }

        impl Summary {
            /// The fields that it is read from, in order, but for those that are named after a channel.
            pub(super) const FIELDS: &[&str] = &[
                $(Metric::$Amount.declared().names[0],)*
                $(Metric::$Flag.declared().names[0],)*
                "endStage",
                "own",
            ];

            pub(crate) fn new(
                [$($amount),*]: [Option<f64>; Metric::AMOUNTS.len()],
                [$($flag),*]: [bool; Metric::FLAGS.len()],
                (end_stage, end_stage_key): (Stage, Key),
                [own_peak, own_lowest]: [OwnValues; 2],
            ) -> Self {
                $(let $amount = Amount::from_value($amount);)*
                Self { $($amount,)* $($flag,)* end_stage, end_stage_key, own_peak, own_lowest }
            }

            pub(super) fn serialize_figures<S: SerializeStruct>(&self, fields: &mut S) -> Result<(), S::Error> {
                $(fields.serialize_field(Metric::$Amount.declared().names[0], &self.$amount)?;)*
                $(fields.serialize_field(Metric::$Flag.declared().names[0], &self.$flag)?;)*
                Ok(())
            }
        }

        /// What every summary has, as it is written now or by a release that had fewer figures.
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        pub(super) struct Figures {
            $($(#[serde($amount_serde)])? $amount: $type,)*
            $($(#[serde($flag_serde)])? $flag: bool,)*
            pub end_stage: String,
        }

        impl Figures {
            pub fn summary(&self, end_stage: (Stage, Key), own: [OwnValues; 2]) -> Summary {
                Summary::new([$(self.$amount.into()),*], [$(self.$flag),*], end_stage, own)
            }
        }
    };
}

pub(super) use metrics;
