//! What plays over the map: a storm alone, or the Timeline's world.

use glam::DVec2;

use super::{Moment, StormPlayback, WorldPlayback};

/// Weather that can be looked at at any second from its start.
#[derive(Clone, Debug, PartialEq)]
pub enum Playback {
    /// A storm alone.
    Storm(Box<StormPlayback>),
    /// A session of a world.
    World(Box<WorldPlayback>),
}

/// A strike of lightning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flash {
    /// When it falls.
    pub seconds: f64,
    /// Picks its bolt and where that comes down. A storm's strikes have the same in a world as alone.
    pub seed: u32,
}

impl Playback {
    /// The world, if it is one.
    pub fn world(&self) -> Option<&WorldPlayback> {
        match self {
            Self::Storm(_) => None,
            Self::World(world) => Some(world),
        }
    }

    /// Its length.
    pub fn seconds(&self) -> f64 {
        match self {
            Self::Storm(storm) => storm.seconds(),
            Self::World(world) => world.session().seconds,
        }
    }

    /// The time on show until another is asked for.
    pub fn opening_seconds(&self) -> f64 {
        match self {
            Self::Storm(storm) => storm.peak_seconds(),
            Self::World(_) => 0.0,
        }
    }

    /// The sea's highest level, in metres.
    pub fn worst_sea(&self) -> f64 {
        match self {
            Self::Storm(storm) => storm.worst().1,
            Self::World(world) => world.session().worst.1,
        }
    }

    /// The greatest surge, which in a world may come on a lower tide than the highest sea.
    pub fn worst_surge(&self) -> f64 {
        match self {
            Self::Storm(storm) => storm.worst().1 - storm.tide,
            Self::World(world) => world.session().worst_surge,
        }
    }

    /// The weather at a time.
    pub fn at(&self, seconds: f64) -> Moment {
        match self {
            Self::Storm(storm) => storm.at(seconds),
            Self::World(world) => world.at(seconds),
        }
    }

    /// How far the wind has carried the clouds by a time. A storm alone leaves that to the viewer's clock.
    pub fn cloud_drift(&self, seconds: f64) -> Option<DVec2> {
        self.world().map(|world| world.cloud_drift(seconds))
    }

    /// The last strike after one time, up to and including another.
    pub fn strike_between(&self, after: f64, until: f64) -> Option<Flash> {
        match self {
            Self::Storm(playback) => playback.strike_between(after, until).map(|second| Flash {
                seconds: second.into(),
                seed: playback.storm.seed().wrapping_add(second),
            }),
            Self::World(world) => {
                let session = world.session();
                let last = session.strikes.partition_point(|&seconds| seconds <= until).checked_sub(1)?;
                let flash = Flash { seconds: session.strikes[last], seed: session.strike_seeds[last] };
                (flash.seconds > after).then_some(flash)
            }
        }
    }
}
