//! Building a long page a part at a time, so that it never holds the browser up.

use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use web_sys::Element;

use crate::notation::plain;
use crate::ui::dom::give_way;
use crate::ui::effect;
use crate::ui::plot::{Frames, element_size, on_nearness};
use crate::ui::state::Notebook;
use crate::view::bulk::Bulk;

/// Small parts share a task until it has taken this long, since each pause may cost a frame.
const SLICE_SECONDS: f64 = 0.02;

/// The parts that are waiting, in the order of the page.
#[derive(Default)]
struct Queue {
    waiting: Vec<Turn>,
    is_moving: bool,
}

/// When the inside of one part is built, such as a section's controls or a row's cells. [`Bulk`] has the rules.
///
/// The part's frame is always there, with its name and something that takes the focus. So it can be found and
/// scrolled to, and the keyboard passes nothing over.
#[derive(Clone, Copy)]
pub struct Turn {
    has_come: RwSignal<bool>,
    is_near: StoredValue<bool>,
    /// The frame's height when it was last built.
    height: RwSignal<f64>,
}

impl Turn {
    /// Joins the queue. `key` tells the part from others on its page, and `frame` gives None while it is folded.
    pub fn new(key: &str, frame: impl Fn() -> Option<Element> + Copy + 'static) -> Self {
        let notebook = Notebook::get();
        let mut turn = Self::at_once();
        if Bulk::of(&notebook.tuning.read_untracked()) == Bulk::Small {
            return turn;
        }
        let page = notebook.page.get_untracked();
        turn.height = notebook.remembered(&format!("{} {key} height", page.name()), || 0.0);
        let size = element_size(frame);
        effect(move || {
            if turn.has_come.get() && size.get().1 > 0.0 {
                turn.height.set(size.get().1);
            }
        });
        let queue = notebook.remembered("turns", Queue::default);
        // A part that comes alone is one that the designer has just added, and is about to be given the focus.
        if queue.read_untracked().is_moving {
            turn.has_come.set(false);
            queue.write_untracked().waiting.push(turn);
            on_nearness(
                move || frame().filter(|_| !turn.has_come.get()),
                move |is_near| {
                    turn.is_near.try_set_value(is_near);
                    set_moving(notebook, queue);
                },
            );
        }
        set_moving(notebook, queue);
        turn
    }

    /// The turn of a part that never waits.
    pub fn at_once() -> Self {
        Self { has_come: RwSignal::new(true), is_near: StoredValue::new(false), height: RwSignal::new(0.0) }
    }

    /// Has the part built now, as when the focus comes to its frame.
    pub fn take(self) {
        self.has_come.try_maybe_update(|has_come| (!std::mem::replace(has_come, true), ()));
    }

    /// Whether the part has yet to be built.
    pub fn is_waiting(self) -> bool {
        !self.has_come.get()
    }

    /// A style that keeps the part's room for it, so that a page comes back scrolled to the same place.
    pub fn room(self) -> String {
        match self.is_waiting().then(|| self.height.get_untracked()) {
            Some(height) if height > 0.0 => format!("--room:{}px", plain(height)),
            _ => String::new(),
        }
    }

    /// Nothing, and then what `build` gives.
    pub fn view(self, build: Box<dyn FnOnce() -> AnyView + Send>) -> AnyView {
        if self.has_come.get_untracked() {
            return build();
        }
        let mut build = Some(build);
        (move || build.take_if(|_| self.has_come.get()).map(untrack)).into_any()
    }
}

/// A part that is always built, but for a large tuning only after the page has shown what comes before it.
#[component]
pub fn Later(children: Children) -> AnyView {
    let notebook = Notebook::get();
    if Bulk::of(&notebook.tuning.read_untracked()) == Bulk::Small {
        return children();
    }
    let turn = Turn::at_once();
    turn.has_come.set(false);
    turn.is_near.set_value(true);
    let queue = notebook.remembered("turns", Queue::default);
    queue.write_untracked().waiting.insert(0, turn);
    set_moving(notebook, queue);
    view! {
        {move || turn.is_waiting().then(|| view! { <div class="unbuilt" /> })}
        {turn.view(children)}
    }
    .into_any()
}

/// Whether parts are still being built, so that the page's height may change.
pub(super) fn is_building(notebook: Notebook) -> bool {
    notebook.remembered("turns", Queue::default).read_untracked().is_moving
}

/// Gives parts their turns, for as long as any is wanted.
fn set_moving(notebook: Notebook, queue: RwSignal<Queue>) {
    if std::mem::replace(&mut queue.write_untracked().is_moving, true) {
        return;
    }
    spawn_local(async move {
        let mut busy_until = 0.0;
        loop {
            if Frames::now() >= busy_until {
                give_way().await;
                busy_until = Frames::now() + SLICE_SECONDS;
            }
            let bulk = Bulk::of(&notebook.tuning.read_untracked());
            let Some(turn) = queue.write_untracked().next(bulk) else { break };
            turn.take();
            // An effect builds the part, and its time counts too.
            tick().await;
        }
        queue.write_untracked().is_moving = false;
    });
}

impl Queue {
    fn next(&mut self, bulk: Bulk) -> Option<Turn> {
        // Some have been taken out of turn, and some have gone with their page.
        self.waiting.retain(|turn| turn.has_come.try_get_untracked() == Some(false));
        let near = self.waiting.iter().find(|turn| turn.is_near.get_value());
        near.or(self.waiting.first().filter(|_| bulk != Bulk::Vast)).copied()
    }
}
