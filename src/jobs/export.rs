//! Downloads that every page offers.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Job, Request, Sent};
use crate::export::engine::{Engine, bundle};
use crate::export::{report, zipped};
use crate::tuning::Link;

/// Makes the bytes of one download.
#[derive(Serialize, Deserialize)]
pub enum Export {
    /// The JSON Schema.
    Schema,
    /// The hand-off zip for an engine.
    Bundle(Engine, Box<Sent>),
    /// The report on a whole link, with its baseline.
    Report(String),
}

impl Job for Export {
    const NAME: &'static str = "export";
    type Reply = ByteBuf;

    fn run(self) -> ByteBuf {
        ByteBuf::from(match self {
            Self::Schema => crate::tuning::schema().into_bytes(),
            Self::Report(address) => {
                report::html(&Link::from_address(&address).expect("the page wrote this link"), &address)
                    .into_bytes()
            }
            Self::Bundle(engine, sent) => zipped(&bundle(&sent.0, engine)),
        })
    }
}

/// Runs the request if it is one of this file's jobs.
pub fn answer(request: &Request<'_>) -> Option<Vec<u8>> {
    request.answer::<Export>()
}
