//! A bolt at one moment, as a single mesh that faces the camera.

use glam::Vec3;

use super::path::Frame;
use super::{Bolt, Branch, State};

/// An eye so far along z that it sees a bolt flat on.
pub const FROM_THE_FRONT: Vec3 = Vec3::new(0.0, 0.0, 1e8);

/// One edge of the ribbon at one node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// The node's place, in the bolt's own space.
    pub centre: Vec3,
    /// From there to the edge. A shader can lengthen this to make room for a glow.
    pub offset: Vec3,
    /// How far along its branch it is, from 0 to 1.
    pub along: f32,
    /// From 0 to 1.
    pub brightness: f32,
}

/// Two vertices for each of a bolt's nodes. Neighbouring quads share theirs, so no sway opens a gap.
#[derive(Debug)]
pub struct Ribbon {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
    /// Where each node has swayed to.
    places: Vec<Vec3>,
}

impl Ribbon {
    /// Sets aside memory for a bolt's whole budget.
    pub fn new(bolt: &Bolt) -> Self {
        let nodes = bolt.node_budget();
        Self {
            vertices: Vec::with_capacity(2 * nodes),
            indices: Vec::with_capacity(6 * nodes),
            places: Vec::with_capacity(nodes),
        }
    }

    /// Shows a bolt at an age, to an eye in the bolt's own space.
    pub fn pose(&mut self, bolt: &Bolt, seconds: f32, eye: Vec3) {
        self.build(bolt, seconds, eye, &|branch| branch.state(seconds));
    }

    /// Shows every branch whole and bright at once, as a still picture needs.
    pub fn pose_whole(&mut self, bolt: &Bolt, eye: Vec3) {
        self.build(bolt, 0.0, eye, &|_| State::Holding);
    }

    /// Node `n` has vertices `2n` and `2n + 1`.
    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices
    }

    /// Two triangles for each strand of each branch that is not idle.
    pub fn indices(&self) -> &[u32] {
        &self.indices
    }

    fn build(&mut self, bolt: &Bolt, seconds: f32, eye: Vec3, state: &dyn Fn(&Branch) -> State) {
        self.vertices.clear();
        self.indices.clear();
        self.places.clear();
        for branch in bolt.branches() {
            self.sway(bolt, branch, seconds);
            self.stitch(bolt, branch, state(branch), eye);
        }
    }

    /// Branch nodes swing, and the strand nodes between them follow.
    fn sway(&mut self, bolt: &Bolt, branch: &Branch, seconds: f32) {
        let motion = &bolt.settings().motion;
        let frame = Frame::between(branch.source, branch.target);
        let distance = frame.length * motion.sway_percent as f32 / 100.0;
        let angle = seconds * motion.sway_hertz as f32 * std::f32::consts::TAU;
        let root = branch.parent.map_or(branch.source, |(_, node)| self.places[node]);
        self.places.push(root);
        let mut before = root - branch.source;
        for strands in bolt.nodes()[branch.nodes.start + 1..branch.nodes.end].chunks(bolt.stride()) {
            let [across, through] = strands[0].phases.map(|phase| libm::sinf(angle + phase));
            let pinned = branch.is_anchored() && self.places.len() + strands.len() == branch.nodes.end;
            let after = if pinned {
                Vec3::ZERO
            } else {
                (frame.tangent * across + frame.binormal * through) * distance
            };
            for (count, node) in (1..).zip(strands) {
                self.places.push(node.position + before.lerp(after, count as f32 / strands.len() as f32));
            }
            before = after;
        }
    }

    fn stitch(&mut self, bolt: &Bolt, branch: &Branch, state: State, eye: Vec3) {
        let (grown, light) = match state {
            State::Idle => (1.0, 0.0),
            State::Growing(share) => (share, 1.0),
            State::Holding => (1.0, 1.0),
            State::Fading(share) => (1.0, share * share),
        };
        let places = &self.places[branch.nodes.clone()];
        let last = places.len() - 1;
        let half_width = bolt.length() * bolt.settings().shape.width_percent as f32 / 200.0 * branch.strength;
        // Nodes that the tip has yet to reach wait at the tip.
        let reached = grown * last as f32;
        let behind = (reached as usize).min(last - 1);
        let tip = places[behind].lerp(places[behind + 1], reached - behind as f32);
        for (index, &place) in places.iter().enumerate() {
            let centre = if index as f32 <= reached { place } else { tip };
            let along = index as f32 / last as f32;
            let taper = 1.0 - along * if branch.is_anchored() { 0.3 } else { 0.8 };
            let heading = places[(index + 1).min(last)] - places[index.saturating_sub(1)];
            let sight = (eye - centre).normalize_or(Vec3::Z);
            // A strand of no length, or one that points at the eye, may lie any way across the view.
            let across =
                heading.cross(sight).try_normalize().unwrap_or_else(|| sight.any_orthonormal_vector());
            let offset = across * half_width * taper;
            let dimming = if branch.is_anchored() { 1.0 } else { (branch.strength * taper).sqrt() };
            let vertex = Vertex { centre, offset, along, brightness: light * dimming };
            self.vertices.extend_from_slice(&[Vertex { offset: -offset, ..vertex }, vertex]);
        }
        if state != State::Idle {
            for node in branch.nodes.start..=branch.nodes.start + behind {
                let first = 2 * node as u32;
                self.indices.extend_from_slice(&[
                    first,
                    first + 1,
                    first + 2,
                    first + 2,
                    first + 1,
                    first + 3,
                ]);
            }
        }
    }
}
