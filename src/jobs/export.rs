//! Downloads that every page offers.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Job, JobTuning};
use crate::export::engine::{Engine, bundle};
use crate::export::{File, Moment, chart, report, zipped};
use crate::tuning::{Link, Review};

/// Makes the bytes of one download.
#[derive(Serialize, Deserialize)]
pub enum Export {
    /// The JSON Schema.
    Schema,
    /// The hand-off zip for an engine.
    Bundle(Engine, Box<JobTuning>),
    /// The report on a whole link, with its baseline, and on a review as [`Review::to_text`] gives it.
    Report(String, String),
    /// The plots of a link's storm, as SVG.
    Plots(String),
}

impl Job for Export {
    type Reply = ByteBuf;

    fn run(self) -> ByteBuf {
        let link = |address: &str| Link::from_address(address).expect("the page wrote this link");
        ByteBuf::from(match self {
            Self::Schema => crate::tuning::schema().into_bytes(),
            Self::Report(address, review) => {
                let review = Review::from_text(&review).expect("the page wrote this review");
                report::html(&link(&address), &review, &address).into_bytes()
            }
            Self::Plots(address) => chart::plots(&link(&address)).into_bytes(),
            Self::Bundle(engine, sent) => zipped_now(engine.key(), &bundle(&sent.0, engine)),
        })
    }
}

/// A zip of one kind of export, dated by the browser's clock.
pub(super) fn zipped_now(kind: &str, files: &[File]) -> Vec<u8> {
    let now = js_sys::Date::new_0();
    let local = zip::DateTime::from_date_and_time(
        now.get_full_year() as u16,
        now.get_month() as u8 + 1,
        now.get_date() as u8,
        now.get_hours() as u8,
        now.get_minutes() as u8,
        now.get_seconds() as u8,
    );
    // A zip has no date for a clock that is set to before 1980.
    let moment = Moment { local: local.unwrap_or_default(), unix_seconds: (now.get_time() / 1000.0) as u32 };
    zipped(kind, files, moment)
}
