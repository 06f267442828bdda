//! The cues as flags on the time axis, which are placed and moved there.

use leptos::ev;
use leptos::prelude::*;

use super::cue_list::{add_cue, choose, cue_colour, cue_name, cue_warning, remove_cue, watch_cue};
use super::traces::Traces;
use crate::plot::{Frame, Margins, Size};
use crate::timeline::time_text;
use crate::ui::dom::{after_paint, focus, is_within};
use crate::ui::plot::{Drag, HandleArea};
use crate::ui::widgets::{Icon, icon, keyed_views};
use crate::view::cue_flags::Lane;
use crate::view::grip::Command;

/// A pointer that has moved less than this to the side, in pixels, is clicking.
const CLICK_SLOP: Size = (3.0, f64::INFINITY);
const HELP: &str = "A cue starts a storm or holds a calm at a set minute, in every world. Click its lane to add one, \
                    drag a flag to move it, and click a flag to change what it does.";

#[derive(Clone, Copy)]
struct Flags {
    traces: Traces,
    lane: Signal<Lane>,
    /// As wide as the plots within their margins.
    area: HandleArea,
}

/// The row of flags, with a button that adds one.
pub fn lane(traces: Traces) -> AnyView {
    let notebook = traces.notebook;
    let lane = Signal::derive(move || Lane::over(traces.axis.view.get()));
    let area =
        HandleArea::new(move |size| Frame::new(size, Margins::default(), lane.get().minutes, (0.0, 1.0)));
    let flags = Flags { traces, lane, area };
    let keys =
        move || (0..notebook.tuning.read().schedule.cues.len()).map(|index| index.to_string()).collect();
    let add_in_view = move |_| {
        let (from, to) = traces.axis.view.get_untracked();
        flags.add(traces.axis.cursor.get_untracked().unwrap_or(from.midpoint(to)) / 60.0);
    };
    let add_here = move |event: ev::MouseEvent| {
        let is_on_lane = event.detail() == 1 && !is_within(&event, "button");
        if let Some((frame, (x, _))) = area.locate(&event).filter(|_| is_on_lane) {
            flags.add(frame.x.to_data(x));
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
            <div class="cue-lane" node_ref=area.node on:click=add_here>
                {keyed_views(keys, move |index| flags.flag(index))}
            </div>
        </div>
    }
    .into_any()
}

impl Flags {
    fn add(self, minute: f64) {
        if let Some(index) = add_cue(self.traces, self.lane.get_untracked().snapped(minute)) {
            after_paint(move || focus(&format!("[data-cue='{index}']")));
        }
    }

    fn flag(self, index: usize) -> AnyView {
        let Self { traces, lane, area } = self;
        let drag = Drag::new(area);
        let cue = watch_cue(traces.notebook, index);
        let place = move || {
            format!("{};--colour:var(--{})", lane.get().place(&cue.read()), cue_colour(traces, &cue.read()))
        };
        let room = move || lane.get().room(&cue.read(), &traces.notebook.tuning.read().schedule.cues);
        let name = move || cue_name(traces, &cue.read());
        let words =
            move || format!("Cue {}: {} at {}", index + 1, name(), time_text(cue.read().minute * 60.0, true));
        let minute = move || cue.read_untracked().minute;
        let follow = move |event: ev::PointerEvent| {
            if let Some((minute, _)) = drag.follow(&event) {
                self.move_to(drag, index, minute);
            }
        };
        view! {
            <div class="cue-hold" style=move || lane.get().hold(&cue.read()) />
            <button
                class="cue-flag"
                class:chosen=move || traces.chosen_cue.get() == Some(index)
                class:overtaken=move || cue_warning(traces, index).is_some()
                data-cue=index.to_string()
                style=place
                title=move || cue_warning(traces, index).map_or_else(words, |warning| format!("{}. {warning}", words()))
                aria-label=words
                aria-description="Arrow keys move it, Enter goes to its controls, and Delete removes it."
                on:pointerdown=move |event| _ = drag.grab(&event, (minute(), 0.0), CLICK_SLOP)
                on:pointermove=follow
                on:pointercancel=move |_| drag.gesture.cancel()
                on:lostpointercapture=move |_| drag.gesture.release()
                on:click=move |_| choose(traces, index)
                on:keydown=move |event| drag.press(&event, |command| self.obey(command, drag, index, minute()))
                on:keyup=move |_| drag.gesture.release_key()
            >
                <span style=room>{name}</span>
            </button>
        }
        .into_any()
    }

    fn move_to(self, drag: Drag, index: usize, minute: f64) {
        let lane = self.lane.get_untracked();
        _ = drag.gesture.adjust(|tuning| lane.move_to(tuning, index, minute));
    }

    fn obey(self, command: Command, drag: Drag, index: usize, minute: f64) -> bool {
        match command {
            Command::Nudge(steps, 0.0) => self.move_to(drag, index, minute + steps * self.lane.get().step()),
            Command::Enter => {
                choose(self.traces, index);
                after_paint(move || focus(&format!("[name='schedule.cues.{index}.action']")));
            }
            Command::Remove => {
                focus("[data-add-cue]");
                remove_cue(self.traces, index);
            }
            Command::Nudge(..) => return false,
        }
        true
    }
}
