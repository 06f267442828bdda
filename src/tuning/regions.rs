//! The way from a tuning to its planet and its areas' weather.

use super::references::find;
use super::{Tuning, TuningError};
use crate::climate;
use crate::param::{Input, Key, KeyedList, Parameter};
use crate::plan::{Odds, Place};
use crate::regions::{self, Area, FittedArea, Regions, StormSource};

impl Tuning {
    /// The areas' weather at minute 0. With [`Self::world_seed`] it is the weather that the designer saw.
    pub fn regions(&self, seed: u32) -> Regions {
        let has_storms = self.regions.areas.iter().any(|area| !area.place.is_empty());
        Regions::new(&self.regions, has_storms.then(|| self.storm_source()).as_ref(), seed)
    }

    fn storm_source(&self) -> StormSource {
        let plan = self.plan();
        StormSource { gauges: self.gauges(&plan), plan }
    }

    /// The area and the storms that suit a spot on the planet.
    #[doc(hidden)]
    pub fn fit_area(&self, spot: &climate::Place) -> FittedArea {
        self.regions.area_at(spot, &self.storm_source())
    }

    /// Adds a fitted area with a place of the same name, and gives that place's key. It adds both or neither.
    #[doc(hidden)]
    pub fn add_fitted_area(
        &mut self,
        FittedArea { area, calm, barred }: FittedArea,
    ) -> Result<Key, TuningError> {
        let odds = KeyedList(barred.into_iter().map(|key| Odds { key, factor: 0.0 }).collect());
        let mut changed = self.clone();
        let key = changed.insert_place(Place { name: area.name.clone(), calm, odds, ..Place::default() })?;
        changed.add_area(Area { place: key.to_string(), ..area })?;
        *self = changed;
        Ok(key)
    }

    /// Takes every area's storms away, or gives storms to each that has none: those of the place with its name,
    /// or else of the world's own clock.
    #[doc(hidden)]
    pub fn switch_area_storms(&mut self, on: bool) {
        for area in &mut self.regions.areas {
            if !on {
                area.place.clear();
            } else if area.place.is_empty() {
                let namesake = self.schedule.places.iter().find(|place| place.label() == area.name);
                area.place = namesake.map_or(Area::WORLD_CLOCK, |place| &place.key).to_owned();
            }
        }
    }

    /// Refuses an area whose place isn't in the schedule.
    pub(super) fn resolve_areas(&mut self) -> Result<(), TuningError> {
        let places: Vec<Key> = self.place_keys().map(Key::new).collect();
        for (index, area) in self.regions.areas.iter_mut().enumerate() {
            if !["", Area::WORLD_CLOCK].contains(&area.place.as_str()) {
                area.place = find(&area.place, &places, "place", || format!("regions.areas.{index}.place"))?
                    .to_string();
            }
        }
        Ok(())
    }

    /// Takes the storms from each area whose place is gone, and says so.
    pub(super) fn drop_dangling_areas(&mut self) -> Vec<String> {
        let is_gone =
            |key: &str| !["", Area::WORLD_CLOCK].contains(&key) && self.schedule.places.find(key).is_none();
        let orphans = self.regions.areas.iter_mut().filter(|area| is_gone(&area.place));
        let drop_storms = |area: &mut Area| {
            area.place.clear();
            format!("the storms over the area {}", area.name)
        };
        orphans.map(drop_storms).collect()
    }

    /// The areas and the rules of their weather, for tests.
    #[doc(hidden)]
    pub fn region_rules(&self) -> &regions::Settings {
        &self.regions
    }

    /// Adds an area at the end, under a name that no other has.
    #[doc(hidden)]
    pub fn add_area(&mut self, mut area: Area) -> Result<(), TuningError> {
        let (mut areas, wanted) = (self.regions.areas.clone(), area.name.clone());
        for number in 2.. {
            if areas.iter().all(|other| other.name != area.name) {
                break;
            }
            area.name = format!("{wanted} {number}");
        }
        areas.push(area);
        self.put(
            "regions.areas",
            Input::List(areas.iter().map(|area| area.describe(&()).to_input()).collect()),
        )
    }

    /// The planet's parameters, for tests and benchmarks.
    #[doc(hidden)]
    pub fn climate(&self) -> &climate::Settings {
        &self.climate
    }
}
