//! Play, pause, speed, the time, and the scrubber.

use leptos::prelude::*;

use super::outline;
use super::scene::Show;
use crate::notation::plain;
use crate::plan::Channel;
use crate::terrain::Playback;
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Frames, Painter};
use crate::ui::state::Notebook;
use crate::ui::widgets::{play_or_pause, segments, select};
use crate::view::landmarks::Landmark;
use crate::view::menu::choices;
use crate::view::playhead::{Playhead, speeds};
use crate::view::slide::Slide;
use crate::view::weather_words::{clock_text, weather_text};

pub fn player(show: Show) -> AnyView {
    let Show { seconds, playing, .. } = show;
    let notebook = Notebook::get();
    let (speed, speed_menu) = speed_menu(show);
    let frames = Frames::new(Box::new(move |passed| {
        if playing.get() {
            show.move_playhead(|playhead, playback| {
                playhead.advanced(playback, passed * f64::from(speed.get()))
            });
        }
        playing.get()
    }));
    let toggle = move |_| {
        show.move_playhead(Playhead::toggled);
        frames.wake();
    };
    let clock = Memo::new(move |_| show.of_playback(|playback| clock_text(playback, seconds.get())));
    let channels = Memo::new(move |_| notebook.trailing.read().plan().plotted_channels());
    let weather =
        move || show.of_playback(|playback| weather_text(playback, &channels.read(), seconds.get()));
    let label = Signal::derive(move || {
        let (water, span) =
            if show.is_world.get() { (" and the sea", "session") } else { (" and surge", "storm") };
        let water = if channels.read().contains(&Channel::Surge) { water } else { "" };
        format!("Intensity{water} over the {span}, with a tick for each strike")
    });
    let draw = move |painter: &Painter| {
        show.of_playback(|playback| {
            outline::draw(painter, playback, channels.read().contains(&Channel::Surge))
        })
    };
    view! {
        <div class="player" class:world=move || show.is_world.get() aria-busy=move || show.is_behind.get().to_string()>
            <div class="row">
                <button class="primary" on:click=toggle>{play_or_pause(playing)}</button>
                {speed_menu}
                <p><b>{move || clock.get()}</b></p>
                {landmarks(show)}
            </div>
            <small>{weather}</small>
            <div class="scrubber">
                <Canvas label draw />
                {scrubber(show, clock)}
            </div>
        </div>
    }
    .into_any()
}

/// The speed is the one that was asked for or, if that is too fast for what plays, the fastest on offer.
fn speed_menu(show: Show) -> (Memo<u32>, AnyView) {
    let asked = Notebook::get().remembered("playback speed", || 30_u32);
    let offered = Memo::new(move |_| speeds(show.playback.read().as_ref()));
    let speed = Memo::new(move |_| asked.get().min(offered.read().last().copied().unwrap_or(1)));
    let menu = select(
        "speed",
        "Speed",
        move || choices(offered.get().into_iter().map(|times| (times, format!("{times}×")))),
        move || Some(speed.get().to_string()),
        move |times| asked.set(times.parse().unwrap_or(1)),
    );
    (speed, menu)
}

fn landmarks(show: Show) -> impl IntoView {
    let all = Memo::new(move |_| show.of_playback(Landmark::all));
    // The buttons stay as a slider moves their times.
    let names = Memo::new(move |_| all.read().iter().map(|landmark| landmark.name).collect::<Vec<_>>());
    let is_at = move |index: usize| all.read().get(index).is_some_and(|mark| mark.is_at(show.seconds.get()));
    let go_to = move |index: usize| {
        if let Some(time) = untrack(|| Some(all.read().get(index)?.after(show.seconds.get()))) {
            show.move_playhead(|_, playback| Playhead::at(playback, time));
        }
    };
    move || segments("Go to", names.get().into_iter().zip(0..), is_at, go_to)
}

fn scrubber(show: Show, clock: Memo<String>) -> impl IntoView {
    let Show { seconds, is_world, .. } = show;
    let end = Memo::new(move |_| show.of_playback(Playback::seconds));
    let slide = StoredValue::new(Slide::default());
    // A touch that turns out to be a swipe takes back what it did.
    let before_touch = StoredValue::new(None);
    let chosen_seconds = move || show.chosen_seconds.get_untracked();
    let begin = move |by: Slide| {
        before_touch.set_value(chosen_seconds().get_untracked());
        slide.set_value(by);
    };
    let swipe = move |_| {
        slide.set_value(Slide::GivenUp);
        chosen_seconds().set(before_touch.get_value());
    };
    let scrub = move |event| {
        if slide.get_value().counts() {
            let time = event_target::<web_sys::HtmlInputElement>(&event).value_as_number();
            show.move_playhead(|_, playback| Playhead::at(playback, time));
        }
        // The thumb goes back to the time on show.
        chosen_seconds().notify();
    };
    view! {
        <input
            type="range"
            name=move || if is_world.get() { "worldSeconds" } else { "stormSeconds" }
            aria-label=move || if is_world.get() { "Time of play" } else { "Time in the storm" }
            aria-valuetext=move || clock.get()
            max=move || plain(end.get().ceil())
            prop:value=move || {
                _ = (end.get(), show.chosen_seconds.get().get());
                plain(seconds.get().round())
            }
            on:input=scrub
            on:pointerdown=move |_| begin(Slide::Pointer)
            on:keydown=move |_| begin(Slide::Key)
            on:pointercancel=swipe
        />
    }
}
