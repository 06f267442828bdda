//! The storm overhead: its walk, when its ticks fall, and what cues are doing to it.

use super::strikes::share_ahead;
use crate::param::Key;
use crate::plan::{KindPlan, Plan, Stage};
use crate::storm::Walk;

/// How far a held storm's intensity strays each way, as a share of what was asked. Its gusts come from this.
const WOBBLE: f64 = 0.09;
/// A blend ends this much early, so that a frame at its very end sees it done. It is also the shortest blend.
const SPARE_SECONDS: f64 = 0.001;

/// What decides a storm's next intensity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guide {
    /// Its kind's stages and its luck.
    Chance,
    /// A start or a calm has cut it short.
    Fade { ticks_left: u32 },
    /// A hold or a release takes it to an intensity. It then stays there or, if that is 0, ends.
    Steer { target: f64, ticks_left: u32 },
}

/// A storm on its way to one of its ticks.
#[derive(Clone, Debug)]
pub struct LiveStorm {
    /// The index of its kind. If that is lost, any kind stands in to count its fade.
    pub kind: usize,
    /// Its walk, on the tick ahead.
    pub walk: Walk,
    /// The intensity on the tick behind.
    pub intensity_behind: f64,
    pub guide: Guide,
    /// The minute that its ticks count from. That is its start, unless a blend or a new length of tick has moved them.
    pub origin_minute: f64,
    /// The time from the tick behind to the tick ahead, in ticks. It is 1, except at the start of a blend.
    pub span: f64,
    /// The key of its kind, if the tuning no longer has that.
    pub lost_kind: Option<Key>,
    /// Likewise of its stage, until the tick ahead.
    pub lost_stage: Option<Key>,
}

impl LiveStorm {
    /// On its tick 0.
    #[inline]
    pub fn new(kind: KindPlan<'_>, seed: u32, minute: f64) -> Self {
        Self {
            kind: kind.index,
            walk: Walk::new(&kind, seed),
            intensity_behind: 0.0,
            guide: Guide::Chance,
            origin_minute: minute,
            span: 1.0,
            lost_kind: None,
            lost_stage: None,
        }
    }

    /// The index of its kind, unless that is lost.
    #[inline]
    pub fn known_kind(&self) -> Option<usize> {
        self.lost_kind.is_none().then_some(self.kind)
    }

    pub fn kind_key(&self, plan: &Plan) -> Key {
        self.lost_kind.unwrap_or_else(|| plan.kind_at(self.kind).key)
    }

    pub fn stage_key(&self, plan: &Plan) -> Key {
        self.lost_stage.unwrap_or_else(|| plan.kind_at(self.kind).stages[self.walk.stage].key)
    }

    pub fn stage(&self, plan: &Plan) -> Stage {
        let of_row = || plan.kind_at(self.kind).stages[self.walk.stage].stage;
        self.lost_stage.as_deref().map_or_else(of_row, Stage::of_key)
    }

    /// When the tick ahead falls, in seconds on the clock.
    pub fn tick_time(&self, plan: &Plan) -> f64 {
        self.origin_minute * 60.0 + f64::from(self.walk.tick) * plan.tick_seconds
    }

    /// The share of the way to the tick ahead that is left, some seconds after the origin.
    pub fn ahead(&self, plan: &Plan, since_origin: f64) -> f64 {
        let ticks_gone = since_origin / plan.tick_seconds;
        if self.span == 1.0 {
            share_ahead(self.walk.tick, ticks_gone)
        } else {
            ((f64::from(self.walk.tick) - ticks_gone) / self.span).clamp(0.0, 1.0)
        }
    }

    /// Its intensity at a minute between the tick behind and the tick ahead.
    pub fn intensity_at(&self, plan: &Plan, minute: f64) -> f64 {
        let ahead = self.ahead(plan, minute * 60.0 - self.origin_minute * 60.0);
        self.walk.intensity + (self.intensity_behind - self.walk.intensity) * ahead
    }

    pub fn is_held(&self) -> bool {
        matches!(self.guide, Guide::Steer { target, .. } if target > 0.0)
    }

    /// Whether the tick ahead is its last.
    pub fn is_over(&self) -> bool {
        if let Guide::Steer { .. } = self.guide { self.walk.died } else { self.walk.is_over() }
    }

    /// Whether its next step is one of a blend's.
    pub fn is_blending(&self) -> bool {
        matches!(self.guide, Guide::Steer { ticks_left: 1.., .. })
    }

    /// Makes it fade from the tick ahead, unless a cue already has it in hand.
    pub fn cut_short(&mut self, plan: &Plan) {
        if self.guide == Guide::Chance {
            self.guide = Guide::Fade { ticks_left: plan.schedule.fade_ticks };
        }
    }

    /// Passes the tick ahead, which must not be its last.
    #[inline]
    pub fn step(&mut self, plan: &Plan) {
        let kind = plan.kind_at(self.kind);
        self.intensity_behind = self.walk.intensity;
        self.span = 1.0;
        self.lost_stage = None;
        match self.guide {
            Guide::Chance => _ = self.walk.advance(&kind),
            Guide::Fade { ticks_left } => {
                self.walk.fade(&kind, ticks_left);
                self.guide = Guide::Fade { ticks_left: ticks_left - 1 };
            }
            Guide::Steer { target, ticks_left } => {
                self.steer_by(kind, target, 1.0 / f64::from(ticks_left.max(1)), ticks_left);
            }
        }
    }

    /// Turns it at a minute towards an intensity. Its ticks are laid out anew, so that one falls at the blend's end.
    pub fn steer(&mut self, plan: &Plan, minute: f64, target: f64, blend_seconds: f64) {
        self.walk.intensity = self.intensity_at(plan, minute);
        self.intensity_behind = self.walk.intensity;
        self.lost_stage = None;

        let blend = (blend_seconds - SPARE_SECONDS).max(SPARE_SECONDS);
        let ticks = (blend / plan.tick_seconds).floor().max(1.0);
        // The odd seconds lengthen the first step. In a short one of their own, a change of kind would be a jolt.
        let first_seconds = blend - (ticks - 1.0) * plan.tick_seconds;
        self.span = first_seconds / plan.tick_seconds;
        self.origin_minute = minute + (first_seconds - plan.tick_seconds) / 60.0;
        self.walk.tick = 0;
        self.steer_by(plan.kind_at(self.kind), target, first_seconds / blend, ticks as u32);
    }

    /// Takes a step that goes a share of the way to a target, with some ticks of the blend left before it.
    fn steer_by(&mut self, kind: KindPlan<'_>, target: f64, share: f64, ticks_left: u32) {
        let walk = &mut self.walk;
        let goal = target * (1.0 + WOBBLE * (2.0 * walk.random.unit() - 1.0));
        let ticks_left = ticks_left.saturating_sub(1);
        walk.tick += 1;
        walk.stage = steered_stage(kind, target);
        walk.intensity += (goal - walk.intensity) * share;
        walk.died = target == 0.0 && ticks_left == 0;
        self.guide = Guide::Steer { target, ticks_left };
    }
}

/// A held storm is in its last stage before death, and one that is clearing is in death.
pub fn steered_stage(kind: KindPlan<'_>, target: f64) -> usize {
    kind.timed_stages().len() - usize::from(target > 0.0)
}
