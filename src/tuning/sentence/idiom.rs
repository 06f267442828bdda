//! How people speak of a state.

/// The words for a state that English has more of than its name.
pub struct Idiom {
    /// The state's name or key, in lower case.
    pub name: &'static str,
    /// What "it" does while the state is on, or nothing.
    pub verb: &'static str,
    /// Its other names. A state that is called by the first is spoken of in the same way.
    pub nouns: &'static [&'static str],
    /// What "it" is while the state is off, the usual word first.
    pub opposites: &'static [&'static str],
}

/// Every such state.
pub const IDIOMS: [Idiom; 11] = [
    Idiom { name: "raining", verb: "rains", nouns: &["rain", "rainy"], opposites: &["dry"] },
    Idiom { name: "snowing", verb: "snows", nouns: &["snow", "snowy"], opposites: &[] },
    Idiom { name: "thundering", verb: "thunders", nouns: &["thunder", "lightning"], opposites: &[] },
    Idiom { name: "freezing", verb: "freezes", nouns: &["frost", "freeze"], opposites: &[] },
    Idiom { name: "stormy", verb: "", nouns: &[], opposites: &[] },
    Idiom { name: "dusty", verb: "", nouns: &["dust"], opposites: &[] },
    Idiom { name: "misty", verb: "", nouns: &["mist", "fog", "foggy"], opposites: &[] },
    Idiom { name: "foggy", verb: "", nouns: &["fog", "mist", "misty"], opposites: &[] },
    Idiom { name: "cloudy", verb: "", nouns: &["cloud", "clouds", "overcast"], opposites: &[] },
    Idiom { name: "windy", verb: "", nouns: &[], opposites: &[] },
    Idiom { name: "night", verb: "", nouns: &["nights", "night time", "nighttime"], opposites: &["daytime"] },
];

/// A state's name, and how to say that it is on or off.
pub struct Spoken<'a> {
    name: &'a str,
    idiom: Option<&'static Idiom>,
}

impl<'a> Spoken<'a> {
    pub fn new(name: &'a str) -> Self {
        Self { name, idiom: IDIOMS.iter().find(|idiom| name.eq_ignore_ascii_case(idiom.name)) }
    }

    /// Such as "it never rains" or "Wet track is first on". The adverb is empty, or ends in a space.
    pub fn on(&self, adverb: &str) -> String {
        match self.idiom {
            Some(Idiom { name, verb: "", .. }) => format!("it is {adverb}{name}"),
            Some(Idiom { verb, .. }) => format!("it {adverb}{verb}"),
            None => format!("{} is {adverb}on", self.name),
        }
    }

    /// Such as "it is never dry" or "Wet track is off".
    pub fn off(&self, adverb: &str) -> String {
        match self.idiom.and_then(|idiom| idiom.opposites.first()) {
            Some(opposite) => format!("it is {adverb}{opposite}"),
            None => format!("{} is {adverb}off", self.name),
        }
    }
}
