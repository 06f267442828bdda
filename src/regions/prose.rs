//! The weather in words, for text games.

use std::cmp::Ordering;

use super::{AreaWeather, Condition};

/// A band of wind speeds.
struct WindWords {
    from: f64,
    /// Ends a description.
    blowing: &'static str,
    /// Said on entering the band from below, and from above.
    rising: &'static str,
    falling: &'static str,
}

const WINDS: [WindWords; 6] = [
    WindWords { from: 0.0, blowing: "the air is still", rising: "", falling: "The wind dies away." },
    WindWords {
        from: 5.0,
        blowing: "a light breeze stirs",
        rising: "A breeze springs up.",
        falling: "The wind eases to a breeze.",
    },
    WindWords {
        from: 18.0,
        blowing: "a fresh wind blows",
        rising: "The wind freshens.",
        falling: "The wind slackens a little.",
    },
    WindWords {
        from: 35.0,
        blowing: "a strong wind tugs at you",
        rising: "The wind grows strong.",
        falling: "The gale blows itself out.",
    },
    WindWords {
        from: 60.0,
        blowing: "a gale is howling",
        rising: "The wind rises to a gale.",
        falling: "The hurricane sinks to a gale.",
    },
    WindWords {
        from: 100.0,
        blowing: "a hurricane tears at everything",
        rising: "The wind screams up to a hurricane.",
        falling: "",
    },
];

impl AreaWeather {
    /// One sentence to put before an outdoor room's description, such as "Light rain falls; the night
    /// is cool, and a fresh wind blows."
    pub fn sentence(&self) -> String {
        let fog = match (self.fog, self.condition.is_precipitation()) {
            (false, _) => "",
            (true, false) => " above the fog",
            (true, true) => " through the fog",
        };
        let time = if self.night { "night" } else { "day" };
        let thunder = if self.thunder { " as thunder rolls" } else { "" };
        format!(
            "{}{fog}{thunder}; the {time} is {}, and {}.",
            self.sky(),
            self.feel(),
            WINDS[self.wind_band()].blowing
        )
    }

    /// What a player outdoors would notice has changed since some earlier weather, a sentence each.
    pub fn changes_since(&self, before: &Self) -> impl Iterator<Item = &'static str> + use<> {
        let switch = |was: bool, is: bool, on, off| (was != is).then_some(if is { on } else { off });
        let wind = match self.wind_band().cmp(&before.wind_band()) {
            Ordering::Greater => Some(WINDS[self.wind_band()].rising),
            Ordering::Less => Some(WINDS[self.wind_band()].falling),
            Ordering::Equal => None,
        };
        let light = switch(before.night, self.night, "Night falls.", "Day breaks.");
        let fog = switch(before.fog, self.fog, "Fog rolls in.", "The fog lifts.");
        let arrival = (self.storm && !before.storm).then_some("A storm is gathering.");
        let passing = (before.storm && !self.storm).then_some("The storm has passed.");
        let sand = switch(before.sand, self.sand, "Sand begins to fly.", "The sand settles.");
        let thunder = switch(before.thunder, self.thunder, "Thunder breaks overhead.", "The thunder fades.");
        [light, arrival, self.sky_change(before), sand, thunder, wind, fog, passing].into_iter().flatten()
    }

    fn sky(&self) -> &'static str {
        let by_light = |day, night| if self.night { night } else { day };
        let by_cold = |rain, snow| if self.freezing { snow } else { rain };
        match self.condition {
            _ if self.sand => "Sand fills the air",
            Condition::Clear => by_light("The sun shines in a clear sky", "Stars fill a clear sky"),
            Condition::LightClouds => by_light("A few clouds drift by", "Thin clouds cross the stars"),
            Condition::HeavyClouds => by_light("Heavy clouds hide the sun", "Heavy clouds hide the stars"),
            Condition::Drizzle => by_cold("A fine drizzle sifts down", "Flurries of snow whirl"),
            Condition::LightRain => by_cold("Light rain falls", "Light snow falls"),
            Condition::HeavyRain => by_cold("Heavy rain beats down", "Thick snow falls"),
            Condition::Downpour => by_cold("Rain pours down in sheets", "A blizzard rages"),
        }
    }

    fn feel(&self) -> &'static str {
        match (self.temperature_f, self.humidity) {
            (..5.0, _) => "bitterly cold",
            (..32.0, _) => "freezing",
            (..45.0, 70.0..) => "cold and raw",
            (..45.0, _) => "cold",
            (..58.0, _) => "cool",
            (..72.0, _) => "mild",
            (..85.0, 70.0..) => "warm and muggy",
            (..85.0, _) => "warm",
            (_, 70.0..) => "sweltering",
            (..100.0, ..25.0) => "hot and dry",
            (..100.0, _) => "hot",
            _ => "scorching",
        }
    }

    fn wind_band(&self) -> usize {
        WINDS[1..].iter().filter(|band| self.wind >= band.from).count()
    }

    fn sky_change(&self, before: &Self) -> Option<&'static str> {
        let falls = self.condition.is_precipitation();
        let fell = before.condition.is_precipitation();
        let by_cold = |rain, snow| if self.freezing { snow } else { rain };
        if falls && fell && self.freezing != before.freezing {
            return Some(by_cold("The snow turns to rain.", "The rain turns to snow."));
        }
        if fell && !falls {
            return Some(if before.freezing { "The snow stops." } else { "The rain stops." });
        }
        let worsens = self.condition > before.condition;
        (self.condition != before.condition).then(|| match (self.condition, worsens) {
            (Condition::Clear, _) => "The sky clears.",
            (Condition::LightClouds, true) => "A few clouds gather.",
            (Condition::LightClouds, false) => "The clouds begin to break.",
            (Condition::HeavyClouds, _) => "Heavy clouds close in.",
            (Condition::Drizzle, true) => {
                by_cold("It starts to drizzle.", "The first snowflakes drift down.")
            }
            (Condition::Drizzle, false) => {
                by_cold("The rain thins to a drizzle.", "The snow thins to flurries.")
            }
            (Condition::LightRain, true) => by_cold("A steady rain sets in.", "A steady snow sets in."),
            (Condition::LightRain, false) => by_cold("The rain eases.", "The snow eases."),
            (Condition::HeavyRain, true) => by_cold("The rain grows heavy.", "The snow grows thick."),
            (Condition::HeavyRain, false) => by_cold("The downpour slackens.", "The blizzard slackens."),
            (Condition::Downpour, _) => by_cold("The skies open.", "The snow becomes a blizzard."),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rainy() -> AreaWeather {
        let condition = Condition::LightRain;
        AreaWeather { temperature_f: 50.0, humidity: 80.0, wind: 20.0, condition, ..AreaWeather::default() }
    }

    #[test]
    fn a_sentence_tells_sky_warmth_and_wind() {
        let night = AreaWeather { night: true, ..rainy() };
        assert_eq!(night.sentence(), "Light rain falls; the night is cool, and a fresh wind blows.");
        let winter = AreaWeather { temperature_f: 20.0, freezing: true, fog: true, wind: 1.0, ..rainy() };
        assert_eq!(
            winter.sentence(),
            "Light snow falls through the fog; the day is freezing, and the air is still."
        );
    }

    #[test]
    fn each_change_has_its_message() {
        let after = |now: AreaWeather| now.changes_since(&rainy()).collect::<Vec<_>>();
        assert_eq!(after(AreaWeather { wind: 21.0, temperature_f: 60.0, ..rainy() }), [""; 0]);
        assert_eq!(after(AreaWeather { freezing: true, ..rainy() }), ["The rain turns to snow."]);
        assert_eq!(
            after(AreaWeather { condition: Condition::HeavyClouds, wind: 70.0, fog: true, ..rainy() }),
            ["The rain stops.", "The wind rises to a gale.", "Fog rolls in."]
        );
    }
}
