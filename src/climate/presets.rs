//! Starting points for a planet.

/// Each preset's name, and how it differs from the defaults, written as in a link.
pub const PRESETS: [(&str, &str); 5] = [
    ("Earthlike", ""),
    (
        "Archipelago",
        "climate.land.share=0.18&climate.land.continentKm=2000&climate.land.roughness=0.58\
        &climate.land.mountainMetres=3500",
    ),
    ("Supercontinent", "climate.land.share=0.42&climate.land.continentKm=14000&climate.land.layers=8"),
    (
        "Desert world",
        "climate.land.share=0.8&climate.temperature.byLatitude=0:36,30:30,60:12,90:-10&climate.rain.steps=35",
    ),
    ("Ice age", "climate.land.share=0.38&climate.temperature.byLatitude=0:22,20:18,45:-5,90:-40"),
];
