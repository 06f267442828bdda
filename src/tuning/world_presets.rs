//! Starting points for a bolt, a planet and the areas. In each list the defaults come first.

use super::edit::areas;
use super::{Preset, Tuning};

/// Bolts.
pub const BOLT_PRESETS: [Preset; 3] = [
    Preset::new("Sky strike", "From cloud to ground", ""),
    Preset::new(
        "Chain",
        "From a caster through a group of enemies",
        "lightning.source.x=-6.5&lightning.source.y=4.5&lightning.target.x=6.5&lightning.target.y=5.5\
        &lightning.conduits=-1:8.5:0,1:1.5:0,4:9:0,5.5:2:0&lightning.shape.jaggedness=0.6\
        &lightning.shape.branchLength=0.2&lightning.shape.depth=2&lightning.shape.widthPercent=0.5\
        &lightning.shape.hueDegrees=190&lightning.detail.thinning=0.6&lightning.motion.growSeconds=0.3\
        &lightning.motion.holdSeconds=0.8&lightning.motion.swayPercent=0.6",
    ),
    Preset::new(
        "Arc between two hands",
        "A restless arc that lasts",
        "lightning.source.x=-4.5&lightning.source.y=5&lightning.target.x=4.5&lightning.target.y=5\
        &lightning.shape.jaggedness=0.9&lightning.shape.branchNodes=11&lightning.shape.breakOffOdds=3\
        &lightning.shape.depth=2&lightning.shape.branchLength=0.25&lightning.shape.angleDegrees=50\
        &lightning.shape.widthPercent=1&lightning.shape.hueDegrees=282&lightning.detail.strandNodes=6\
        &lightning.motion.holdSeconds=2&lightning.motion.fadeSeconds=0.2&lightning.motion.swayHertz=2.5\
        &lightning.motion.swayPercent=3",
    ),
];

/// Planets.
pub const PLANET_PRESETS: [Preset; 5] = [
    Preset::new("Earthlike", "A few continents in a wide ocean", ""),
    Preset::new(
        "Archipelago",
        "Many small lands",
        "climate.land.share=0.18&climate.land.continentKm=2000&climate.land.roughness=0.58\
        &climate.land.mountainMetres=3500",
    ),
    Preset::new(
        "Supercontinent",
        "One great land",
        "climate.land.share=0.42&climate.land.continentKm=14000&climate.land.layers=8",
    ),
    Preset::new(
        "Desert world",
        "Hot, with little sea",
        "climate.land.share=0.8&climate.temperature.byLatitude=0:36,30:30,60:12,90:-10&climate.rain.steps=35",
    ),
    Preset::new(
        "Ice age",
        "Frozen from the middle latitudes to the poles",
        "climate.land.share=0.38&climate.temperature.byLatitude=0:22,20:18,45:-5,90:-40",
    ),
];

/// Areas, and the rules of their weather.
pub const AREA_PRESETS: [Preset; 3] = [
    Preset::new("Original", "The default areas and rules", ""),
    Preset::new(
        "Two continents",
        "Five areas, of which two are on a second continent",
        "regions.areas=Harbour:1:60:72:22:70,Highlands:1:44:62:30:140,Marsh:1:66:85:4:60:true,\
        Jungle:2:88:85:6:35:false:true,Steppe:2:64:28:20:180:false:true",
    ),
    // Everything that the rules count in minutes is slowed 24 times, as the day is.
    Preset::new(
        "Real time",
        "A day that lasts 24 hours",
        "regions.calendar.dayMinutes=1440&regions.fronts.everyMinutes=2664&regions.fronts.takeMinutes=1080\
        &regions.sky.changeChance=0.01&regions.sky.drying=0.008&regions.fog.minMinutes=240\
        &regions.fog.maxMinutes=600",
    ),
];

/// Takes the rules and the areas of a preset. One that brings no areas leaves those that are there, except that the
/// original undoes another preset's. One that is about the day's length gives that to a game with a day of its own,
/// since the areas go by that.
pub fn take_area_preset(tuning: &mut Tuning, preset: &Tuning) {
    let defaults = crate::regions::Settings::default();
    let own = tuning.regions.areas.clone();
    let are_a_presets = || AREA_PRESETS.iter().any(|other| other.tuning().regions.areas == own);
    let brings_areas =
        preset.regions.areas != defaults.areas || (preset.regions == defaults && are_a_presets());
    let day_minutes = preset.regions.calendar.day_minutes;
    let sets_game_day = day_minutes != defaults.calendar.day_minutes && tuning.plan().day.is_used;
    let taken = tuning.edit(|settings| {
        if sets_game_day {
            settings.schedule.day_minutes = day_minutes.into();
        }
        settings.regions = preset.regions.clone();
        match brings_areas {
            true => _ = areas::drop_places_of(settings, &own),
            false => settings.regions.areas = own,
        }
    });
    taken.expect("a preset's areas name no place");
}
