//! The ends of the stages on the intensity plot, as rings that are moved by pointer or key.

use leptos::ev;
use leptos::prelude::*;

use super::traces::{RINGED_ROW, Traces};
use crate::param::Key;
use crate::plot::{Frame, Margins, Point, Size};
use crate::tuning::Item;
use crate::tuning::edit::handles;
use crate::ui::Memo;
use crate::ui::dom::{after_paint, focus, is_within};
use crate::ui::panels::show_stage;
use crate::ui::plot::{Drag, HandleArea};
use crate::ui::widgets::{keyed_views, remove_item};
use crate::view::grip::Command;
use crate::view::rings::Rings;

/// A pointer that has moved less than this, in pixels, is clicking.
const CLICK_SLOP: Size = (3.0, 3.0);
const HELP: &str = "A stage's end, on average. Drag it sideways for the stage's length, and up or down for its level. \
                    Double-click the plot to add a stage.";

#[derive(Clone, Copy)]
struct Overlay {
    traces: Traces,
    rings: Memo<Rings>,
    /// Covers the plot within its margins.
    area: HandleArea,
}

/// The rings, and the listener for a double-click on their row.
pub fn rings(traces: Traces) -> (AnyView, impl Fn(ev::MouseEvent) + 'static) {
    let rings = Memo::new(move |_| Rings::of(&traces.notebook.tuning.read()));
    let area = HandleArea::new(move |size| {
        Frame::new(size, Margins::default(), traces.axis.view.get(), traces.range(RINGED_ROW))
    });
    let overlay = Overlay { traces, rings, area };
    let keys = move || rings.read().all.iter().map(|ring| ring.stage.to_string()).collect();
    let course = overlay.text(move || rings.read().course(area.percentages()));
    let view = view! {
        <div class="stage-handles" class:held=move || traces.is_shaping.get() node_ref=area.node>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                <polyline points=course />
            </svg>
            {keyed_views(keys, move |index| overlay.ring(rings.read().all[index].stage))}
        </div>
    };
    (view.into_any(), move |event| overlay.double_click(&event))
}

impl Overlay {
    /// An attribute that follows a held ring at once, but trails a slider as the bands do. Changing it on every
    /// move would add a tenth to each frame.
    fn text(self, text: impl Fn() -> String + Copy + Send + Sync + 'static) -> Signal<String> {
        let trailing = self.traces.notebook.trailing_text(text);
        Signal::derive(move || if self.traces.is_shaping.get() { text() } else { trailing.get() })
    }

    fn ring(self, stage: Key) -> AnyView {
        let Self { traces: Traces { notebook, is_shaping, .. }, rings, area } = self;
        let drag = Drag::new(area);
        let point = move || rings.read().point(stage).unwrap_or_default();
        let is_late = Memo::new(move |_| area.percentages().to_screen(point()).0 > 70.0);
        let follow = move |event: ev::PointerEvent| {
            if let Some(point) = drag.follow(&event) {
                let rings = rings.get_untracked();
                _ = drag.gesture.adjust_afresh(|tuning| rings.move_to(tuning, stage, point));
            }
        };
        view! {
            <button
                class="stage-handle"
                class:late=move || is_late.get()
                data-handle=stage.to_string()
                style=self.text(move || rings.read().place(stage, area.percentages()))
                aria-label=self.text(move || rings.read().words(stage).unwrap_or_default())
                aria-description="Arrow keys move it, Enter adds a stage after it, and Delete removes its stage."
                on:pointerenter=move |_| notebook.help.set(HELP.to_owned())
                on:pointerdown=move |event| is_shaping.set(drag.grab(&event, untrack(point), CLICK_SLOP))
                on:pointermove=follow
                on:pointercancel=move |_| drag.gesture.cancel()
                on:lostpointercapture=move |_| {
                    is_shaping.set(false);
                    drag.gesture.release();
                    let kind = rings.read_untracked().kind;
                    show_stage(notebook, Item::Stage(kind, stage));
                }
                on:keydown=move |event| drag.press(&event, |command| self.obey(command, drag, stage))
                on:keyup=move |_| drag.gesture.release_key()
            />
        }
        .into_any()
    }

    fn obey(self, command: Command, drag: Drag, stage: Key) -> bool {
        let rings = self.rings.get();
        let Some(point) = rings.point(stage) else { return false };
        match command {
            Command::Nudge(across, up) => {
                _ = drag
                    .gesture
                    .adjust(|tuning| rings.move_to(tuning, stage, rings.nudged(point, across, up)));
                self.keep_in_view(stage);
            }
            Command::Enter => self.add(rings.after(point)),
            Command::Remove => {
                remove_item(self.traces.notebook, Item::Stage(rings.kind, stage));
                if let Some(neighbour) = rings.neighbour(stage) {
                    self.hand_focus_to(neighbour);
                }
            }
        }
        true
    }

    /// A ring that is out of view can't hold the focus.
    fn keep_in_view(self, stage: Key) {
        if let Some((minute, _)) = self.rings.get_untracked().point(stage) {
            self.traces.axis.change(|window| window.follow(minute));
        }
    }

    fn hand_focus_to(self, stage: Key) {
        self.keep_in_view(stage);
        after_paint(move || focus(&format!("[data-handle='{stage}']")));
    }

    /// While the plots are zoomed, a double-click shows all instead, as on every row.
    fn double_click(self, event: &ev::MouseEvent) {
        if let Some((frame, position)) = self.area.locate(event)
            && is_within(event, ".canvas")
            && position.0 > 0.0
            && !untrack(|| self.traces.axis.is_zoomed())
        {
            let (minute, level) = frame.to_data(position);
            self.add((minute, level.max(0.0)));
        }
    }

    fn add(self, (minute, level): Point) {
        let notebook = self.traces.notebook;
        let kind = self.rings.read_untracked().kind;
        if let Some(stage) = notebook.try_change(|tuning| handles::add(tuning, &kind, minute, level)) {
            show_stage(notebook, Item::Stage(kind, stage));
            self.hand_focus_to(stage);
        }
    }
}
