//! The job that plays the ready games for their pictures.

use serde::{Deserialize, Serialize};

use super::Job;
use crate::analysis::Portrait;
use crate::tuning::GAMES;

/// Gives a portrait of each ready game, in their order.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PortrayGames;

impl Job for PortrayGames {
    type Reply = Vec<Portrait>;

    fn run(self) -> Vec<Portrait> {
        GAMES.iter().map(Portrait::of).collect()
    }
}
