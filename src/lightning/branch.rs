//! A bolt's parts.

use std::ops::Range;

use glam::Vec3;

/// A corner of a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    /// Where it rests.
    pub position: Vec3,
    /// Where in their swings along the tangent and the binormal it starts, in radians.
    pub phases: [f32; 2],
}

/// Why a branch exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It joins the bolt's source to its target.
    Main,
    /// It reaches for the conduit with this index.
    Conduit(usize),
    /// It ends in the air.
    Tendril,
    /// It is the second half of a fork, and mirrors the branch before it.
    Mirror,
}

/// Where a branch is in its life.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    /// Not yet begun, or over.
    Idle,
    /// This share of the way to its target.
    Growing(f32),
    /// Whole, and at its brightest.
    Holding,
    /// Whole, with this share of its brightness left.
    Fading(f32),
}

/// One path from a source to a target.
#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    /// Why it exists.
    pub role: Role,
    /// The indices of the branch and of the node that it broke off from.
    pub parent: Option<(usize, usize)>,
    /// Generations since the main branch.
    pub depth: u32,
    /// Its part of the bolt's nodes.
    pub nodes: Range<usize>,
    /// Where it starts.
    pub source: Vec3,
    /// Where it ends.
    pub target: Vec3,
    /// Its width and brightness beside the main branch's.
    pub strength: f32,
    /// The bolt's age in seconds when it starts to grow, is whole, starts to fade, and is gone.
    pub times: [f32; 4],
}

impl Branch {
    /// Whether it ends on something, which holds its tip still.
    pub fn is_anchored(&self) -> bool {
        matches!(self.role, Role::Main | Role::Conduit(_))
    }

    /// Its state at an age of the bolt. Frame rate cannot matter, as nothing else goes into it.
    pub fn state(&self, seconds: f32) -> State {
        let [start, whole, fading, gone] = self.times;
        if seconds < start {
            State::Idle
        } else if seconds < whole {
            State::Growing((seconds - start) / (whole - start))
        } else if seconds <= fading {
            State::Holding
        } else if seconds < gone {
            State::Fading((gone - seconds) / (gone - fading))
        } else {
            State::Idle
        }
    }
}
