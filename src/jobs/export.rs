//! Downloads that every page offers.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Job, JobTuning};
use crate::export::engine::{Engine, bundle};
use crate::export::{chart, report, zipped};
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
            Self::Bundle(engine, sent) => zipped(&bundle(&sent.0, engine)),
        })
    }
}
