//! The bolt in motion, with handles on its ends and conduits.

use glam::Vec2;
use leptos::ev;
use leptos::prelude::*;

use super::drawing::draw;
use crate::lightning::{Bolt, FROM_THE_FRONT, Ribbon, Settings};
use crate::ui::dom::capture_pointer;
use crate::ui::plot::{Canvas, Frames, Painter, Theme, position_in};
use crate::ui::state::Notebook;
use crate::ui::widgets::{play_or_pause, toggle};
use crate::ui::{Memo, effect};
use crate::view::bolt_window::Window;

/// The dark between two showings. It also keeps the briefest bolt to under three flashes a second.
const REST_SECONDS: f64 = 0.4;

#[derive(Clone, Copy)]
struct Stage {
    notebook: Notebook,
    element: NodeRef<leptos::html::Div>,
    window: Memo<Window>,
    /// The canvas's size when it last drew.
    size: RwSignal<Vec2>,
}

pub fn stage(settings: Memo<Settings>, bolt: Memo<Bolt>) -> AnyView {
    let notebook = Notebook::get();
    let window = Memo::new(move |before: Option<&Window>| {
        let fitted = Window::stage(&bolt.read(), before.copied());
        before.copied().filter(|_| notebook.dragging.get()).unwrap_or(fitted)
    });
    let stage = Stage { notebook, element: NodeRef::new(), window, size: RwSignal::new(Vec2::ONE) };

    let playing = RwSignal::new(false);
    let slow = RwSignal::new(false);
    let age = looping_age(bolt, playing, slow);

    // One mesh serves every frame. It grows if the budget does.
    let ribbon = StoredValue::new(None::<Ribbon>);
    let paint = move |painter: &Painter| {
        let bolt = bolt.read();
        let mut ribbon = ribbon.write_value();
        let ribbon = ribbon.get_or_insert_with(|| Ribbon::new(&bolt));
        let size = Vec2::new(painter.size.0 as f32, painter.size.1 as f32);
        if stage.size.get_untracked() != size {
            stage.size.set(size);
        }
        let alive = playing.get() && !notebook.dragging.get();
        // The whole bolt stays faintly in view, so that there is always something to tune by.
        ribbon.pose_whole(&bolt, FROM_THE_FRONT);
        draw(painter, window.get(), &bolt, ribbon, if alive { 0.1 } else { 1.0 });
        if alive {
            ribbon.pose(&bolt, age.get() as f32, FROM_THE_FRONT);
            draw(painter, window.get(), &bolt, ribbon, 1.0);
        }
    };
    let conduits = Memo::new(move |_| settings.read().conduits.len());
    let conduit = move |index: usize| {
        stage.handle(
            format!("lightning.conduits.{index}"),
            format!("Conduit {}", index + 1),
            (index + 1).to_string(),
        )
    };
    view! {
        <div class="bolt-stage" node_ref=stage.element>
            <Canvas label="The bolt" draw=paint />
            {stage.handle("lightning.source".into(), "Source".into(), "S".into())}
            {stage.handle("lightning.target".into(), "Target".into(), "T".into())}
            {move || (0..conduits.get()).map(|index| untrack(|| conduit(index))).collect_view()}
            <div class="row">
                <button on:click=move |_| *playing.write() ^= true>{play_or_pause(playing)}</button>
                {toggle("Slow motion", slow.into(), move || *slow.write() ^= true)}
            </div>
        </div>
    }
    .into_any()
}

/// The bolt's age in seconds, which starts again after each rest. It plays unless the viewer wants less motion.
fn looping_age(bolt: Memo<Bolt>, playing: RwSignal<bool>, slow: RwSignal<bool>) -> RwSignal<f64> {
    let reduced_motion = expect_context::<Theme>().reduced_motion;
    let age = RwSignal::new(0.0);
    let frames = Frames::new(Box::new(move |seconds| {
        let next = age.get() + seconds * if slow.get() { 0.15 } else { 1.0 };
        age.set(if next < f64::from(bolt.read().life_seconds()) + REST_SECONDS { next } else { 0.0 });
        playing.get()
    }));
    effect(move || playing.set(!reduced_motion.get()));
    effect(move || {
        if playing.get() {
            frames.wake()
        }
    });
    age
}

impl Stage {
    /// A button that moves the point at a path, by dragging or by the arrow keys.
    fn handle(self, path: String, name: String, mark: String) -> AnyView {
        let notebook = self.notebook;
        let gesture = notebook.gesture();
        let path = StoredValue::new(path);
        let axis_path = move |axis: &str| format!("{}.{axis}", *path.read_value());
        let point = move || {
            let described = notebook.described.read();
            ["x", "y"].map(|axis| described.number(&axis_path(axis)).map_or(0.0, |(value, _)| value))
        };
        let move_to = move |[x, y]: [f64; 2]| {
            // A place past the limits is refused, and the handle stays where it was.
            _ = gesture.adjust(|tuning| {
                tuning.set(&axis_path("x"), x).and_then(|()| tuning.set(&axis_path("y"), y))
            });
        };
        let middle =
            move || self.window.get().to_screen(self.size.get(), point().map(|value| value as f32).into());
        let place = move || format!("left:{}px;top:{}px", middle().x as i32, middle().y as i32);
        let pointer = move |event: &ev::PointerEvent| {
            let ((x, y), _) = position_in(&self.element.get_untracked()?.into(), event);
            Some(Vec2::new(x as f32, y as f32))
        };
        // How far from its middle it was picked up, so that it doesn't jump.
        let held = StoredValue::new(None::<Vec2>);
        let grab = move |event: ev::PointerEvent| {
            capture_pointer(&event);
            held.set_value(pointer(&event).map(|at| at - untrack(middle)));
            gesture.grab();
        };
        let drag = move |event: ev::PointerEvent| {
            if let Some((offset, at)) = held.get_value().filter(|_| gesture.is_held()).zip(pointer(&event)) {
                move_to(self.window.get_untracked().dragged(self.size.get_untracked(), at - offset));
            }
        };
        let nudge = move |event: ev::KeyboardEvent| {
            if let Some(point) =
                untrack(|| self.window.get().nudged(point(), &event.key(), event.shift_key()))
            {
                move_to(point);
                event.prevent_default();
            }
        };
        view! {
            <button
                class="bolt-handle"
                data-point=path.get_value()
                title=name.clone()
                aria-label=format!("{name}: drag, or use the arrow keys")
                style=place
                on:pointerdown=grab
                on:pointermove=drag
                on:lostpointercapture=move |_| gesture.release()
                on:keydown=nudge
                on:keyup=move |_| gesture.release_key()
            >
                {mark}
            </button>
        }
        .into_any()
    }
}
