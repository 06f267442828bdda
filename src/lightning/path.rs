//! A zigzag that is sure to arrive.

use glam::Vec3;

use crate::random::Random;

/// The straight way between two points, and the two directions across it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub(super) normal: Vec3,
    pub(super) tangent: Vec3,
    pub(super) binormal: Vec3,
    pub(super) length: f32,
}

impl Frame {
    pub(super) fn between(source: Vec3, target: Vec3) -> Self {
        let normal = (target - source).normalize_or(Vec3::NEG_Y);
        // The tangent stays in the xy plane, so a bolt keeps its shape while its ends move about in it.
        let tangent = normal.cross(Vec3::Z).normalize_or(Vec3::X);
        Self { normal, tangent, binormal: normal.cross(tangent), length: source.distance(target) }
    }
}

/// A walk from a source to a target in a fixed number of steps.
pub(super) struct Zigzag {
    frame: Frame,
    at: Vec3,
    target: Vec3,
    steps: usize,
    taken: usize,
    offset: f32,
}

impl Zigzag {
    /// `offset` is how far a step may stray, in steps.
    pub(super) fn new(source: Vec3, target: Vec3, steps: usize, offset: f64) -> Self {
        Self {
            frame: Frame::between(source, target),
            at: source,
            target,
            steps,
            taken: 0,
            offset: offset as f32,
        }
    }

    /// The next point. The last is the target itself.
    pub(super) fn step(&mut self, random: &mut Random) -> Option<Vec3> {
        let left = self.steps.checked_sub(self.taken).filter(|&left| left > 0)?;
        self.taken += 1;
        let Frame { normal, tangent, binormal, length } = self.frame;
        let mut stray = || random.between(-1.0, 1.0) as f32 * self.offset;
        let wild = (normal + tangent * stray() + binormal * stray()) * (length / self.steps as f32);
        let direct = (self.target - self.at) / left as f32;
        // As the steps run out, the direct way wins.
        let step = wild.lerp(direct, self.taken as f32 / self.steps as f32);
        self.at = if left == 1 { self.target } else { self.at + step };
        Some(self.at)
    }
}
