//! The cues as flags on the time axis, which are placed and moved there.

use leptos::ev;
use leptos::prelude::*;

use super::cue_list::{add_cue, choose, cue_colour, cue_name, remove_cue, watch_cue};
use super::traces::Traces;
use crate::notation::{plain, tidy};
use crate::plan::CueAction;
use crate::scale::{Scale, round_step};
use crate::timeline::time_text;
use crate::ui::dom::{after_paint, focus, is_within};
use crate::ui::plot::position_in;
use crate::ui::state::Gesture;
use crate::ui::widgets::{Icon, icon, keyed_views};

/// A pointer that has moved less than this, in pixels, is clicking.
const CLICK_SLOP: f64 = 3.0;
const HELP: &str = "A cue starts a storm or holds a calm at a set minute, in every world. Click its lane to add one, \
                    drag a flag to move it, and click a flag to change what it does.";

#[derive(Clone, Copy)]
struct Lane {
    traces: Traces,
    /// As wide as the plots within their margins.
    area: NodeRef<leptos::html::Div>,
    gesture: Gesture,
    held: StoredValue<Option<Grip>>,
}

/// A flag as it was picked up.
#[derive(Clone, Copy)]
struct Grip {
    minute: f64,
    pointer: f64,
    has_moved: bool,
}

/// The row of flags, with a button that adds one.
pub fn lane(traces: Traces) -> AnyView {
    let notebook = traces.notebook;
    let lane =
        Lane { traces, area: NodeRef::new(), gesture: notebook.gesture(), held: StoredValue::new(None) };
    let keys =
        move || (0..notebook.tuning.read().schedule.cues.len()).map(|index| index.to_string()).collect();
    let add_in_view = move |_| {
        let (from, to) = traces.axis.view.get_untracked();
        lane.add(traces.axis.cursor.get_untracked().unwrap_or(from.midpoint(to)) / 60.0);
    };
    let add_here = move |event: ev::MouseEvent| {
        if let Some((x, minutes)) =
            lane.locate(&event).filter(|_| event.detail() == 1 && !is_within(&event, "button"))
        {
            lane.add(minutes.to_data(x));
        }
    };
    view! {
        <div class="plot-row strip" data-channel="cues" on:pointerenter=move |_| notebook.help.set(HELP.to_owned())>
            <div class="plot-name moment">
                <button class="quiet" data-add-cue data-once on:click=add_in_view>
                    {icon(Icon::Plus)}
                    "Add cue"
                </button>
            </div>
            <div class="cue-lane" node_ref=lane.area on:click=add_here>
                {keyed_views(keys, move |index| lane.flag(index))}
            </div>
        </div>
    }
    .into_any()
}

impl Lane {
    /// From minutes to a width.
    fn scale(self, width: f64) -> Scale {
        let (from, to) = self.traces.axis.view.get();
        Scale { data: (from / 60.0, to / 60.0), screen: (0.0, width) }
    }

    /// Where the pointer is along the lane, and the lane's scale in pixels.
    fn locate(self, event: &ev::MouseEvent) -> Option<(f64, Scale)> {
        let ((x, _), (width, _)) = position_in(&*self.area.get_untracked()?, event);
        Some((x, untrack(|| self.scale(width))))
    }

    /// The round number of minutes that a flag moves by, which is a few pixels.
    fn step(self) -> f64 {
        let (from, to) = untrack(|| self.scale(1.0)).data;
        round_step((to - from) / 300.0).max(0.05)
    }

    /// The nearest round minute that is in view.
    fn snapped(self, minute: f64) -> f64 {
        let ((from, to), step) = (untrack(|| self.scale(1.0)).data, self.step());
        tidy((minute / step).round().min((to / step + 1e-9).floor()).max((from / step).ceil()) * step)
    }

    fn add(self, minute: f64) {
        if let Some(index) = add_cue(self.traces, self.snapped(minute)) {
            after_paint(move || focus(&format!("[data-cue='{index}']")));
        }
    }

    fn move_to(self, index: usize, minute: f64) {
        let path = format!("schedule.cues.{index}.minute");
        _ = self.gesture.adjust(|tuning| tuning.set(&path, minute));
    }

    fn flag(self, index: usize) -> AnyView {
        let (traces, notebook) = (self.traces, self.traces.notebook);
        let cue = watch_cue(notebook, index);
        let percent = move |minute: f64| self.scale(100.0).to_screen(minute);
        let place = move || match percent(cue.read().minute) {
            left @ -0.01..=100.01 => {
                format!("left:{}%;--colour:var(--{})", plain(left), cue_colour(traces, &cue.read()))
            }
            _ => "display:none".to_owned(),
        };
        let hold = move || {
            let cue = cue.read();
            let [from, to] =
                [cue.minute, cue.minute + cue.minutes].map(|minute| percent(minute).clamp(0.0, 100.0));
            let width = if cue.action == CueAction::Calm { to - from } else { 0.0 };
            format!("left:{}%;width:{}%", plain(from), plain(width))
        };
        // A flag's name gives way to the next flag, and to the end of the lane.
        let room = move || {
            let (minute, cues) = (cue.read().minute, &notebook.tuning.read().schedule.cues);
            let next = cues
                .iter()
                .map(|other| other.minute)
                .filter(|&other| other > minute)
                .fold(f64::MAX, f64::min);
            format!("max-width:calc({}cqw - 8px)", plain(percent(next).min(100.0) - percent(minute)))
        };
        let name = move || cue_name(traces, &cue.read());
        let words =
            move || format!("Cue {}: {} at {}", index + 1, name(), time_text(cue.read().minute * 60.0, true));
        let grab = move |event: ev::PointerEvent| {
            let Some((pointer, _)) = self.locate(&event).filter(|_| event.button() == 0) else { return };
            _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
            self.held.set_value(Some(Grip {
                minute: cue.read_untracked().minute,
                pointer,
                has_moved: false,
            }));
            self.gesture.grab();
        };
        let key = move |event: ev::KeyboardEvent| {
            let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
            if is_plain && self.press(&event, index, cue.get_untracked().minute) {
                event.prevent_default();
            }
        };
        view! {
            <div class="cue-hold" style=hold />
            <button
                class="cue-flag"
                class:chosen=move || traces.chosen_cue.get() == Some(index)
                data-cue=index.to_string()
                style=place
                title=words
                aria-label=words
                aria-description="Arrow keys move it, Enter goes to its controls, and Delete removes it."
                on:pointerdown=grab
                on:pointermove=move |event| self.drag(&event, index)
                on:pointercancel=move |_| self.gesture.cancel()
                on:lostpointercapture=move |_| self.gesture.release()
                on:click=move |_| choose(traces, index)
                on:keydown=key
                on:keyup=move |_| self.gesture.release_key()
            >
                <span style=room>{name}</span>
            </button>
        }
        .into_any()
    }

    fn drag(self, event: &ev::PointerEvent, index: usize) {
        let grip = self.held.get_value().filter(|_| self.gesture.is_held());
        let Some((grip, (x, minutes))) = grip.zip(self.locate(event)) else { return };
        if grip.has_moved || (x - grip.pointer).abs() > CLICK_SLOP {
            self.held.set_value(Some(Grip { has_moved: true, ..grip }));
            self.move_to(
                index,
                self.snapped(minutes.to_data(minutes.to_screen(grip.minute) + x - grip.pointer)),
            );
        }
    }

    /// False for a key that means nothing to a flag.
    fn press(self, event: &ev::KeyboardEvent, index: usize, minute: f64) -> bool {
        let stride = self.step() * if event.shift_key() { 10.0 } else { 1.0 };
        match event.key().as_str() {
            "ArrowLeft" => self.move_to(index, self.snapped(minute - stride)),
            "ArrowRight" => self.move_to(index, self.snapped(minute + stride)),
            "Escape" => {
                self.gesture.cancel();
                self.gesture.release();
            }
            "Enter" => {
                choose(self.traces, index);
                after_paint(move || focus(&format!("[name='schedule.cues.{index}.action']")));
            }
            "Delete" | "Backspace" if event.repeat() => {}
            "Delete" | "Backspace" => {
                focus("[data-add-cue]");
                remove_cue(self.traces, index);
            }
            _ => return false,
        }
        true
    }
}
