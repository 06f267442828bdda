//! A whole bolt, in memory that is set aside once.

use std::f64::consts::TAU;

use glam::{Vec2, Vec3};

use super::path::{Frame, Zigzag};
use super::{Branch, Node, Role, Settings};
use crate::random::{Random, Stream};

/// What a branch draws random numbers for.
#[derive(Clone, Copy)]
enum Luck {
    BranchNodes,
    StrandNodes,
    BreakOffs,
}

/// A tree of branches in two flat arrays. Parents come before their children.
#[derive(Debug)]
pub struct Bolt {
    settings: Settings,
    seed: u32,
    ends: (Vec3, Vec3),
    branches: Vec<Branch>,
    nodes: Vec<Node>,
    conduits_reached: usize,
    branches_dropped: usize,
}

impl Bolt {
    /// Sets aside memory for the largest bolt that the settings allow. It is empty until it strikes.
    pub fn new(settings: &Settings) -> Self {
        let mut bolt = Self {
            settings: settings.clone(),
            seed: 0,
            ends: (Vec3::from(&settings.source), Vec3::from(&settings.target)),
            branches: Vec::new(),
            nodes: Vec::new(),
            conduits_reached: 0,
            branches_dropped: 0,
        };
        bolt.branches.reserve_exact(bolt.branch_budget());
        bolt.nodes.reserve_exact(bolt.node_budget());
        bolt
    }

    /// A bolt that has struck once.
    pub fn struck(settings: &Settings, seed: u32) -> Self {
        let mut bolt = Self::new(settings);
        bolt.strike(seed);
        bolt
    }

    /// Takes the shape of a seed.
    pub fn strike(&mut self, seed: u32) {
        self.seed = seed;
        self.branches.clear();
        self.nodes.clear();
        (self.conduits_reached, self.branches_dropped) = (0, 0);
        self.add(Role::Main, None, self.ends.1, self.settings.shape.branch_nodes as usize);
        // The array is its own queue. Going a generation at a time spends the budget on big branches first.
        let mut next = 0;
        while next < self.branches.len() {
            self.break_off_from(next);
            next += 1;
        }
    }

    /// Moves the source and the target. The bolt keeps its luck, so it stretches and doesn't jump.
    pub fn move_ends(&mut self, source: Vec3, target: Vec3) {
        self.ends = (source, target);
        self.strike(self.seed);
    }

    /// What it was made from.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The main branch, then each generation in turn.
    pub fn branches(&self) -> &[Branch] {
        &self.branches
    }

    /// Every branch's nodes, one branch after another.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The most branches that it can have.
    pub fn branch_budget(&self) -> usize {
        self.settings.detail.max_branches as usize
    }

    /// The most nodes that it can have.
    pub fn node_budget(&self) -> usize {
        self.branch_budget() * (self.settings.shape.branch_nodes as usize * self.stride() + 1)
    }

    /// How many conduits a branch ends on.
    pub fn conduits_reached(&self) -> usize {
        self.conduits_reached
    }

    /// How many branches would have broken off, had the budget allowed.
    pub fn branches_dropped(&self) -> usize {
        self.branches_dropped
    }

    /// The distance from its source to its target.
    pub fn length(&self) -> f32 {
        self.ends.0.distance(self.ends.1)
    }

    /// The age at which its last branch is whole.
    pub fn grown_seconds(&self) -> f32 {
        self.branches.iter().map(|branch| branch.times[1]).fold(0.0, f32::max)
    }

    /// The age at which its last branch is gone.
    pub fn life_seconds(&self) -> f32 {
        self.branches.iter().map(|branch| branch.times[3]).fold(0.0, f32::max)
    }

    /// Nodes from one branch node to the next.
    pub(super) fn stride(&self) -> usize {
        self.settings.detail.strand_nodes as usize + 1
    }

    /// Each branch has luck of its own, so that tuning the tendrils leaves the main branch as it was.
    fn luck(&self, branch: usize, purpose: Luck) -> Random {
        let first = Random::new(self.seed, Stream::BOLT).seed();
        Random::new(first + branch as u32, Stream::BOLT.plus(1 + purpose as u32))
    }

    fn break_off_from(&mut self, index: usize) {
        let parent = self.branches[index].clone();
        let shape = self.settings.shape.clone();
        let detail = self.settings.detail.clone();
        let frame = Frame::between(parent.source, parent.target);
        if parent.depth >= shape.depth || frame.length == 0.0 {
            return;
        }
        let mut random = self.luck(index, Luck::BreakOffs);
        let steps = (parent.nodes.len() - 1) / self.stride();
        for step in 1..steps {
            // Every node draws all its luck, so that a change of odds doesn't move the branches that remain.
            let [odds, fork, spread, roll, length] = [(); 5].map(|()| random.unit());
            let from = Some((index, parent.nodes.start + step * self.stride()));
            let waiting = &self.settings.conduits[self.conduits_reached..];
            let conduit = waiting.first().filter(|_| parent.depth < detail.conduit_depth).map(Vec3::from);
            // Luck may not leave a conduit out while the main branch still has nodes to reach it from.
            let must = conduit.is_some() && index == 0 && waiting.len() >= steps - step;
            if odds * f64::from(shape.break_off_odds) >= 1.0 && !must {
                continue;
            }
            let wanted = if conduit.is_none() && fork < detail.fork_chance { 2 } else { 1 };
            let room = wanted.min(self.branch_budget() - self.branches.len());
            self.branches_dropped += wanted - room;
            if let (Some(conduit), 1) = (conduit, room) {
                self.add(Role::Conduit(self.conduits_reached), from, conduit, steps);
                self.conduits_reached += 1;
                continue;
            }
            // Branches shorten toward the tip, which gives a bolt the outline of a root.
            let share = shape.branch_length * (0.7 + 0.6 * length) * (1.0 - 0.6 * step as f64 / steps as f64);
            let degrees = shape.angle_degrees + detail.angle_spread_degrees * (2.0 * spread - 1.0);
            let turn = Vec2::from_angle(degrees.to_radians() as f32) * frame.length * share as f32;
            let roll = Vec2::from_angle((roll * TAU) as f32);
            let aside = (frame.tangent * roll.x + frame.binormal * roll.y) * turn.y;
            let ahead =
                self.nodes[parent.nodes.start + step * self.stride()].position + frame.normal * turn.x;
            let own_steps = ((steps as f64 * share * 1.4) as usize + 1).clamp(2, steps);
            for (role, target) in
                [(Role::Tendril, ahead + aside), (Role::Mirror, ahead - aside)].into_iter().take(room)
            {
                self.add(role, from, target, own_steps);
            }
        }
    }

    fn add(&mut self, role: Role, parent: Option<(usize, usize)>, target: Vec3, steps: usize) {
        let source = parent.map_or(self.ends.0, |(_, node)| self.nodes[node].position);
        let first = self.nodes.len();
        self.trace(source, target, steps);
        let nodes = first..self.nodes.len();
        let mut branch =
            Branch { role, parent, depth: 0, nodes, source, target, strength: 1.0, times: [0.0; 4] };
        let mut start = 0.0;
        if let Some((parent, node)) = parent {
            let parent = &self.branches[parent];
            let thinning = self.settings.detail.thinning as f32;
            let along = (node - parent.nodes.start) as f32 / (parent.nodes.len() - 1) as f32;
            start = parent.times[0] + (parent.times[1] - parent.times[0]) * along;
            branch.depth = parent.depth + 1;
            branch.strength = parent.strength * if branch.is_anchored() { thinning.sqrt() } else { thinning };
        }
        let motion = &self.settings.motion;
        let [grow, hold, fade] =
            [motion.grow_seconds, motion.hold_seconds, motion.fade_seconds].map(|time| time as f32);
        let whole = start + grow * steps as f32 / self.settings.shape.branch_nodes as f32;
        let fading = whole.max(grow + hold * if branch.is_anchored() { 1.0 } else { branch.strength });
        branch.times = [start, whole, fading, fading + fade];
        self.branches.push(branch);
    }

    fn trace(&mut self, source: Vec3, target: Vec3, steps: usize) {
        let mut random = self.luck(self.branches.len(), Luck::BranchNodes);
        let mut fine_random = self.luck(self.branches.len(), Luck::StrandNodes);
        let mut coarse = Zigzag::new(source, target, steps, self.settings.shape.jaggedness);
        let mut from = source;
        self.nodes.push(Node { position: source, phases: [0.0; 2] });
        while let Some(to) = coarse.step(&mut random) {
            let phases = [(); 2].map(|()| (random.unit() * TAU) as f32);
            let mut fine = Zigzag::new(from, to, self.stride(), self.settings.detail.crackle);
            while let Some(position) = fine.step(&mut fine_random) {
                self.nodes.push(Node { position, phases });
            }
            from = to;
        }
    }
}
