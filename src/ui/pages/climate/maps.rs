//! The flat map and the globe. They share one pointer, for mouse, touch and keyboard.

use glam::Vec2;
use leptos::ev;
use leptos::prelude::*;

use super::legend::legend;
use super::world::World;
use crate::climate::Globe;
use crate::jobs::climate::Position;
use crate::plot::colour::{BLACK, WHITE};
use crate::plot::{Align, Item};
use crate::ui::dom::capture_pointer;
use crate::ui::on_change;
use crate::ui::plot::{Canvas, Frames, Painter, position_in};
use crate::ui::state::Notebook;
use crate::ui::widgets::toggle;
use crate::view::planet_pointer::{PlanetPointer, Surface, keyed, moved};

/// The globe is drawn pixel by pixel on the page's thread, so it is kept to this many across.
const MOST_GLOBE_PIXELS: f64 = 520.0;
const SPIN_DEGREES_A_SECOND: f64 = 15.0;

pub fn maps(world: World) -> AnyView {
    let facing = Notebook::get().remembered("globe", || (15.0, 0.0));
    let spinning = RwSignal::new(false);
    let frames = Frames::new(Box::new(move |seconds| {
        facing.set(moved(facing.get(), 0.0, -(seconds * SPIN_DEGREES_A_SECOND) as f32));
        spinning.get()
    }));
    let spin = move || {
        spinning.set(!spinning.get_untracked());
        frames.wake();
    };
    view! {
        <div class="planet" aria-busy=move || (!world.is_refined.get()).to_string()>
            {Picture::new(world, facing, false).view()}
            {Picture::new(world, facing, true).view()}
            {legend(world)}
            <button class="add-area" on:click=move |_| world.add_area()>
                "Add an area at the marker"
            </button>
            <div class="row">
                {toggle("Spin", spinning.into(), spin)} <small>"or drag the globe"</small>
            </div>
        </div>
    }
    .into_any()
}

/// The flat map or the globe, with the pointer on it.
#[derive(Clone, Copy)]
struct Picture {
    world: World,
    facing: RwSignal<Position>,
    is_globe: bool,
    element: NodeRef<leptos::html::Div>,
    pointer: StoredValue<PlanetPointer>,
}

impl Picture {
    fn new(world: World, facing: RwSignal<Position>, is_globe: bool) -> Self {
        let this = Self { world, facing, is_globe, element: NodeRef::new(), pointer: StoredValue::default() };
        if is_globe {
            let follow = move || this.point_at(this.pointer.read_value().position_on(this.surface()));
            on_change(move || facing.track(), follow);
        }
        this
    }

    fn surface(self) -> Surface {
        if self.is_globe { Surface::Globe(self.facing.get()) } else { Surface::Map }
    }

    fn point_at(self, position: Option<Position>) {
        if let Some(position) = position {
            self.world.pointer.set(position);
        }
    }

    /// The pixel of an event, and the picture's size.
    fn locate(self, event: &ev::MouseEvent) -> [Vec2; 2] {
        let (pixel, size) =
            self.element.get().map(|element| position_in(&element, event)).unwrap_or_default();
        [pixel, size].map(|(x, y)| Vec2::new(x as f32, y as f32))
    }

    /// Reads the place under an event. False beside the globe.
    fn hover(self, event: &ev::MouseEvent) -> bool {
        let [pixel, size] = self.locate(event);
        let position = self.pointer.write_value().hover(self.surface(), pixel, size);
        self.point_at(position);
        position.is_some()
    }

    fn press(self, event: &ev::PointerEvent) {
        capture_pointer(event);
        let [pixel, _] = self.locate(event);
        self.pointer.write_value().press(self.surface(), pixel, event.pointer_type() == "touch");
    }

    fn follow(self, event: &ev::PointerEvent) {
        let [pixel, size] = self.locate(event);
        let turned = (event.buttons() != 0).then(|| self.pointer.write_value().drag(pixel, size));
        match turned.flatten() {
            Some(facing) => self.facing.set(facing),
            None => _ = self.hover(event),
        }
    }

    fn click(self, event: &ev::MouseEvent) {
        if event.detail() < 2 && self.hover(event) && self.pointer.read_value().has_clicked() {
            self.world.add_area();
        }
    }

    fn key(self, event: &ev::KeyboardEvent) {
        if event.key() == "Enter" && !event.repeat() {
            self.world.add_area();
        } else if let Some(position) = keyed(self.world.pointer.get(), &event.key(), event.shift_key()) {
            event.prevent_default();
            self.pointer.write_value().leave();
            self.world.pointer.set(position);
            self.facing.set(position);
        }
    }

    fn view(self) -> AnyView {
        let Self { world, facing, is_globe, .. } = self;
        let percent = |offset: f32| f64::from(50.0 + 50.0 * offset);
        let marker = move || match self.surface().point(world.pointer.get()) {
            Some((x, y)) => format!("left:{}%;top:{}%", percent(x), percent(y)),
            None => "display:none".to_owned(),
        };
        let kind = if is_globe { "globe" } else { "map" };
        let label = Signal::derive(move || format!("{} as a {kind}", world.layer.get().label()));
        let draw = move |painter: &Painter| {
            let Some(atlas) = world.atlas.get() else { return };
            let (across, down) = ((0.0, painter.size.0), (0.0, painter.size.1));
            if is_globe {
                let size = (painter.size.0 * painter.ratio).min(MOST_GLOBE_PIXELS) as usize;
                painter.image(
                    &Globe::facing(facing.get()).draw(&atlas.pixels, atlas.raster, size),
                    size as u32,
                    across,
                    down,
                );
            } else {
                painter.image(&atlas.pixels, atlas.raster.columns(), across, down);
                draw_parallels(painter);
            }
        };
        view! {
            <div
                class=format!("surface {kind}")
                data-channel=kind
                node_ref=self.element
                tabindex="0"
                role="group"
                aria-label=format!("The {kind}. Arrow keys move the pointer, and Enter adds an area there.")
                on:pointerdown=move |event| self.press(&event)
                on:pointermove=move |event| self.follow(&event)
                on:pointerleave=move |_| _ = self.pointer.try_update_value(PlanetPointer::leave)
                on:click=move |event| self.click(&event)
                on:keydown=move |event| self.key(&event)
            >
                <Canvas label draw />
                <div class="marker" style=marker />
            </div>
        }
        .into_any()
    }
}

fn draw_parallels(painter: &Painter) {
    let (width, height) = painter.size;
    for (name, sixths) in ["60°N", "30°N", "0°", "30°S", "60°S"].into_iter().zip(1..) {
        let y = height * f64::from(sixths) / 6.0;
        painter.draw_in_pixels(&[
            Item::mark((32.0, width), (y - 0.5, y + 0.5), BLACK.fade(0.12)),
            Item::mark((0.0, 32.0), (y - 7.0, y + 7.0), BLACK.fade(0.5)),
            Item::label(name, (16.0, y), Align::Centre, WHITE),
        ]);
    }
}
