//! What the channels mean to the eye: which one falls as snow, which one lies, and which one limits sight.

use crate::param::{Key, parameters};

parameters! {
    /// The channel that plays each part on the Island and in the areas' weather.
    pub struct Look {
        /// The channel that falls as rain.
        #[param("rain", "Falls as rain", Key::REFERENCE)]
        pub rain: String = "rain".to_owned(),
        /// The channel that falls as snow.
        #[param("snow", "Falls as snow", Key::REFERENCE)]
        pub snow: String = "snowfall".to_owned(),
        /// The channel that blows as sand.
        #[param("sand", "Blows as sand", Key::REFERENCE)]
        pub sand: String = "dust".to_owned(),
        /// The channel that covers the ground in snow.
        #[param("lyingSnow", "Lies as snow", Key::REFERENCE)]
        pub lying_snow: String = "snowDepth".to_owned(),
        /// The channel that covers the ground in sand.
        #[param("lyingSand", "Lies as sand", Key::REFERENCE)]
        pub lying_sand: String = "sandDrift".to_owned(),
        /// The further this channel is from its calm value, the less can be seen.
        #[param("sight", "Limits sight", Key::REFERENCE)]
        pub sight: String = "visibility".to_owned(),
        /// The channel that says where the wind comes from. Its range is one turn, clockwise from north.
        #[param("windFrom", "Wind direction", Key::REFERENCE)]
        #[since(3)]
        pub wind_from: String = "windFrom".to_owned(),
        /// The driver that rises with the land, so that the heights have weather of their own.
        #[param("altitude", "Height of the land", Key::REFERENCE)]
        #[since(3)]
        pub altitude: String = "altitude".to_owned(),
    }
}

impl Look {
    /// Each part that a channel plays: its key in the file, and the key of its channel.
    pub fn parts_mut(&mut self) -> [(&'static str, &mut String); 7] {
        let Self { rain, snow, sand, lying_snow, lying_sand, sight, wind_from, altitude: _ } = self;
        [
            ("rain", rain),
            ("snow", snow),
            ("sand", sand),
            ("lyingSnow", lying_snow),
            ("lyingSand", lying_sand),
            ("sight", sight),
            ("windFrom", wind_from),
        ]
    }
}
