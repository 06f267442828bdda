//! Godot's effects in a game that has its own sky, with its own day and night or with theirs, and the demo.

use std::collections::BTreeMap;
use std::fs;

use stormbook::Tuning;
use stormbook::export::engine::Engine;

use crate::port::{Port, tool};
use crate::tunings::game;

const HEADLESS: &str = "godot --headless --fixed-fps 60 --quit-after 5000";
const BEHAVIOUR: &str = include_str!("behaviour.gd");
const WHOLE_DAY: &str = include_str!("whole_day.gd");
const SUNLIGHT: &str = include_str!("sunlight.gd");
const DEMO: &str = include_str!("demo.gd");

/// The snow game, with a look in which its snowfall blows as sand.
fn sand() -> Tuning {
    let look = r#"{ "look": { "snow": "", "sand": "snowfall" },"#;
    Tuning::from_json(&game("snow.json").to_json().replacen('{', look, 1)).expect("a good look")
}

fn project() -> Option<Port> {
    let port = Port::new(&Tuning::default(), Engine::Godot)?;
    port.write("snow.json", game("snow.json").to_json());
    port.write("sand.json", sand().to_json());
    port.write("open-world.json", include_str!("../../data/day/open-world.json"));
    port.write("project.godot", "");
    port.write("behaviour.gd", BEHAVIOUR);
    port.write("cases.gd", include_str!("cases.gd"));
    port.write("contact_sheet.gd", include_str!("contact_sheet.gd"));
    port.write("cycle.gd", include_str!("cycle.gd"));
    port.write("demo.gd", DEMO);
    port.write("demo_day.gd", include_str!("demo_day.gd"));
    port.write("sunlight.gd", SUNLIGHT);
    port.write("valley.gd", include_str!("valley.gd"));
    port.write("whole_day.gd", WHOLE_DAY);
    Some(port)
}

/// Runs Godot in a window that one of Mesa's software renderers draws.
fn draw(port: &Port, driver: &str, arguments: &str) -> Option<String> {
    tool("xvfb-run")?;
    let flags =
        format!("--rendering-driver {driver} --audio-driver Dummy --resolution 160x90 --fixed-fps 60");
    Some(port.run(&format!("xvfb-run -a {} {flags} --quit-after 5000 {arguments}", tool("godot")?.display())))
}

fn assert_every_case_passed(cases: &str, printed: &str) {
    assert!(!printed.contains("ERROR") && !printed.contains("StormbookEffects"), "{printed}");
    assert_eq!(printed.matches("done case_").count(), cases.matches("func case_").count(), "{printed}");
}

#[test]
fn they_share_a_scene_with_a_game() {
    let Some(port) = project() else { return };
    assert_every_case_passed(BEHAVIOUR, &port.run(&format!("{HEADLESS} -s behaviour.gd")));
}

#[test]
fn they_follow_the_wind_and_the_hour() {
    let Some(port) = project() else { return };
    assert_every_case_passed(WHOLE_DAY, &port.run(&format!("{HEADLESS} -s whole_day.gd")));
}

#[test]
fn the_demo_plays_a_day_of_any_tuning() {
    let Some(port) = project() else { return };
    assert_every_case_passed(DEMO, &port.run(&format!("{HEADLESS} -s demo.gd")));
}

/// With a window they work as a frame is drawn, which is never in a headless game.
#[test]
fn they_share_a_scene_that_is_drawn() {
    let Some(printed) = project().and_then(|port| draw(&port, "opengl3", "-s behaviour.gd")) else { return };
    assert_every_case_passed(BEHAVIOUR, &printed);
}

#[test]
fn the_sun_that_is_drawn_is_turned_and_turned_back() {
    let Some(printed) = project().and_then(|port| draw(&port, "opengl3", "-s sunlight.gd")) else { return };
    assert_every_case_passed(SUNLIGHT, &printed);
}

#[test]
fn the_addon_keeps_the_look_without_its_tuning_file() {
    let Some(port) = Port::new(&sand(), Engine::Godot) else { return };
    fs::remove_file(port.path("tuning.json")).unwrap();
    let script = "extends 'cases.gd'\nfunc case_baked():\n\tstorm(14.0, root, '')\n\tawait drawn()\n\tprint(showing())\n";
    port.write("baked.gd", script);
    port.write("cases.gd", include_str!("cases.gd"));
    let printed = port.run("godot --headless --quit-after 50 -s baked.gd");
    assert!(
        printed.contains(r#""Sand""#) && !printed.contains("Snow") && !printed.contains("ERROR"),
        "{printed}"
    );
}

/// Part of a picture, from 0 to 255.
#[derive(Clone, Copy)]
struct Seen {
    brightness: f64,
    blueness: f64,
}

impl Seen {
    fn from_hex(colour: &str) -> Option<Self> {
        let [_, red, green, blue] = u32::from_str_radix(colour, 16).ok()?.to_be_bytes().map(f64::from);
        Some(Self { brightness: (red + green + blue) / 3.0, blueness: blue - red })
    }
}

/// The sky and the ground of each shot that a script has printed.
fn shots_in(printed: &str) -> BTreeMap<&str, (Seen, Seen)> {
    let shot = |line| match str::split(line, ' ').collect::<Vec<_>>()[..] {
        [name, sky, ground] => Some((name, (Seen::from_hex(sky)?, Seen::from_hex(ground)?))),
        _ => None,
    };
    printed.lines().filter_map(shot).collect()
}

fn assert_looks_like_weather(driver: &str, renderer: &str) {
    let shots = "noon-calm noon-rain noon-blizzard night-rain night-bolt driven-noon driven-night \
                 flat-calm flat-rain flat-driven-night";
    let arguments = format!("-s contact_sheet.gd -- {shots}");
    let Some(printed) = project().and_then(|port| draw(&port, driver, &arguments)) else { return };
    assert!(printed.contains(renderer) && !printed.contains("ERROR"), "{printed}");
    let seen = shots_in(&printed);
    let (sky, ground) = (|name| seen[name].0, |name| seen[name].1);
    for (holds, claim) in [
        (sky("noon-calm").blueness > 100.0, "a calm leaves the game's blue sky"),
        (sky("noon-rain").blueness < 25.0, "clouds hide it"),
        (ground("noon-rain").brightness < 0.8 * ground("noon-calm").brightness, "the ground is dimmed"),
        (sky("noon-blizzard").brightness > sky("noon-rain").brightness + 30.0, "snow whitens the air"),
        (sky("night-rain").brightness < 40.0, "clouds don't glow at night"),
        (ground("night-bolt").brightness > 2.0 * ground("night-rain").brightness, "a flash lights the night"),
        (sky("driven-noon").blueness > 60.0, "fair weather leaves the sky blue"),
        (sky("driven-night").brightness < 60.0, "their night hides the game's sky"),
        ((15.0..60.0).contains(&ground("driven-night").brightness), "its ground is dark, but can be seen"),
        (sky("flat-driven-night").brightness < 0.8 * sky("flat-rain").brightness, "it falls in 2D too"),
        (sky("flat-rain").brightness < 0.8 * sky("flat-calm").brightness, "a 2D world is dimmed"),
    ] {
        assert!(holds, "{claim}: {printed}");
    }
}

#[test]
fn the_demo_shows_the_open_worlds_day() {
    let Some(port) = project() else { return };
    port.write("tuning.json", include_str!("../../data/day/open-world.json"));
    let Some(printed) = draw(&port, "opengl3", "-s demo_day.gd -- 7.5 16 23 p31.5") else { return };
    assert!(!printed.contains("ERROR"), "{printed}");
    let seen = shots_in(&printed);
    let (sky, island) = (|name| seen[name].0, |name| seen[name].1);
    for (holds, claim) in [
        (sky("7.5").blueness > sky("16").blueness + 40.0, "the sky is blue over mist, and grey in thunder"),
        (island("7.5").brightness > island("16").brightness + 40.0, "the mist is bright"),
        (sky("23").brightness < 0.5 * sky("7.5").brightness, "night falls"),
        (island("p31.5").brightness > 150.0, "snow lies on the pass"),
    ] {
        assert!(holds, "{claim}: {printed}");
    }
}

#[test]
fn the_compatibility_renderer_draws_them() {
    assert_looks_like_weather("opengl3", "Compatibility");
}

#[test]
fn forward_plus_draws_them() {
    if tool("vulkaninfo").is_some() {
        assert_looks_like_weather("vulkan", "Forward+");
    }
}
