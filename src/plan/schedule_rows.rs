//! The schedule with its names looked up.

use super::deref::derefs_to_parameters;
use super::{Cue, CueAction, Kind, MAX_KINDS, Odds, Place, ScheduleSettings, Season};
use crate::param::{Key, Keyed, KeyedList};
use crate::random::Stream;

derefs_to_parameters!(ScheduleRows => ScheduleSettings, SeasonRow => Season, PlaceRow => Place);

/// A schedule, ready to run in one of its places or in none.
#[derive(Clone, Debug, PartialEq)]
pub struct ScheduleRows {
    pub(super) parameters: ScheduleSettings,
    /// The seasons, in the order of the year.
    pub seasons: Vec<SeasonRow>,
    /// The places.
    pub places: Vec<PlaceRow>,
    /// In the order in which they apply.
    pub cues: Vec<CueRow>,
    pub(super) place: Option<usize>,
    start: Start,
    /// How far into the year minute 0 is, in minutes.
    year_offset: f64,
}

/// Where a game has play begin, in place of the tuning's starting hour and time of year.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Start {
    /// The time of day.
    pub hour: Option<f64>,
    /// The key of the season at whose first minute it is.
    pub season: Option<Key>,
}

/// What a season or a place does to the weather.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leaning {
    /// Multiplies a calm.
    pub calm: f64,
    /// Multiplies each kind's weight.
    pub factors: [f64; MAX_KINDS],
}

/// One season.
#[derive(Clone, Debug, PartialEq)]
pub struct SeasonRow {
    parameters: Season,
    /// Its name on the page.
    pub label: String,
    /// Its length and those of the seasons before it, summed.
    pub end_minute: f64,
    /// What it does to the weather.
    pub leaning: Leaning,
}

/// One place.
#[derive(Clone, Debug, PartialEq)]
pub struct PlaceRow {
    parameters: Place,
    /// Its name on the page.
    pub label: String,
    /// What it does to the weather.
    pub leaning: Leaning,
}

/// One cue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CueRow {
    /// When it falls.
    pub minute: f64,
    /// What it asks for.
    pub order: Order,
    /// Whether a game gave it, and not the tuning.
    pub is_from_game: bool,
}

/// What a cue asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    /// The storm of a seed and of the kind at an index.
    #[allow(missing_docs)]
    Start { kind: usize, seed: u32 },
    /// No storm before a minute.
    CalmUntil(f64),
    /// A storm of the kind at an index, at an intensity over 0, until further notice.
    #[allow(missing_docs)]
    HoldStorm { kind: usize, intensity: f64, blend_seconds: f64 },
    /// No storm until further notice.
    #[allow(missing_docs)]
    HoldCalm { blend_seconds: f64 },
    /// The end of a hold or of a cued calm.
    #[allow(missing_docs)]
    Release { blend_seconds: f64 },
}

impl Order {
    /// None if the cue needs a kind whose key is not among these.
    pub fn of(cue: &Cue, mut kinds: impl Iterator<Item = Key>) -> Option<Self> {
        let Cue { seed, intensity, blend_seconds, .. } = *cue;
        let kind = kinds.position(|key| key.is(&cue.kind));
        Some(match cue.action {
            CueAction::Start => Self::Start { kind: kind?, seed },
            CueAction::Calm => Self::CalmUntil(cue.minute + cue.minutes),
            CueAction::Hold if intensity == 0.0 => Self::HoldCalm { blend_seconds },
            CueAction::Hold => Self::HoldStorm { kind: kind?, intensity, blend_seconds },
            CueAction::Release => Self::Release { blend_seconds },
        })
    }

    /// Whether it breaks into a storm at its very instant. The others wait for the storm's next tick.
    pub fn cuts_in(self) -> bool {
        !matches!(self, Self::Start { .. } | Self::CalmUntil(_))
    }
}

impl Leaning {
    /// That of no season, or of no place.
    pub const NONE: Self = Self { calm: 1.0, factors: [1.0; MAX_KINDS] };

    fn new(calm: f64, odds: &KeyedList<Odds>, kinds: &[Kind]) -> Self {
        let factor = |index| kinds.get(index).map_or(1.0, |kind: &Kind| odds.factor(&kind.key));
        Self { calm, factors: std::array::from_fn(factor) }
    }
}

impl PlaceRow {
    /// A place that is in no tuning, for trying out a leaning.
    pub fn on_trial(key: Key, leaning: Leaning) -> Self {
        Self { parameters: Place::with_key(key), label: String::new(), leaning }
    }
}

impl CueRow {
    /// When it falls, in seconds on the clock.
    pub fn seconds(&self) -> f64 {
        self.minute * 60.0
    }
}

impl ScheduleRows {
    pub(super) fn new(settings: &ScheduleSettings, kinds: &[Kind]) -> Self {
        let mut end_minute = 0.0;
        let season = |season: &Season| {
            end_minute += season.minutes;
            let leaning = Leaning::new(season.calm, &season.odds, kinds);
            SeasonRow { parameters: season.clone(), label: season.label().to_owned(), end_minute, leaning }
        };
        let place = |place: &Place| {
            let leaning = Leaning::new(place.calm, &place.odds, kinds);
            PlaceRow { parameters: place.clone(), label: place.label().to_owned(), leaning }
        };
        let mut rows = Self {
            parameters: settings.clone(),
            seasons: settings.seasons.iter().map(season).collect(),
            places: settings.places.iter().map(place).collect(),
            cues: Vec::new(),
            place: None,
            start: Start::default(),
            year_offset: 0.0,
        };
        rows.begin_at(Start::default());
        for cue in settings.cues.iter() {
            let order = Order::of(&cue.into(), kinds.iter().map(|kind| kind.key));
            let order = order.expect("a tuning's cues have been checked");
            rows.add_cue(CueRow { minute: cue.minute, order, is_from_game: false });
        }
        rows
    }

    /// The index of the place that is played.
    pub fn place(&self) -> Option<usize> {
        self.place
    }

    /// Where the game has had play begin.
    pub fn start(&self) -> Start {
        self.start
    }

    pub(super) fn begin_at(&mut self, start: Start) -> bool {
        let season = start.season.and_then(|key| self.seasons.iter().position(|row| row.key.is(&key)));
        let minutes_of = |seasons: &[SeasonRow]| seasons.last().map_or(0.0, |last| last.end_minute);
        // Counted in minutes, since a share of the year could round back into the season before.
        self.year_offset = match season {
            Some(season) => minutes_of(&self.seasons[..season]),
            None => self.start_year * minutes_of(&self.seasons),
        };
        self.start = start;
        season.is_some() == start.season.is_some()
    }

    /// The minute at which the world begins, which is 0 unless it has a lead.
    pub fn first_minute(&self) -> f64 {
        0.0 - self.lead_minutes
    }

    /// The time of day at a minute, from 0 up to 24.
    #[inline]
    pub fn hour_at(&self, minute: f64) -> f64 {
        let days = minute / self.day_minutes + self.start.hour.unwrap_or(self.start_hour) / 24.0;
        24.0 * (days - days.floor())
    }

    /// The time of year at a minute, from 0 up to 1. Without seasons it stands still.
    #[inline]
    pub fn year_at(&self, minute: f64) -> f64 {
        self.seasons
            .last()
            .map_or(self.start_year, |last| self.minutes_into_year(minute, last) / last.end_minute)
    }

    fn minutes_into_year(&self, minute: f64, last: &SeasonRow) -> f64 {
        let minute = minute + self.year_offset;
        minute - (minute / last.end_minute).floor() * last.end_minute
    }

    /// Puts a cue after all that fall no later.
    pub fn add_cue(&mut self, cue: CueRow) {
        self.cues.insert(self.cues.partition_point(|other| other.minute <= cue.minute), cue);
    }

    /// The index of a minute's season, if there are seasons.
    pub fn season_at(&self, minute: f64) -> Option<usize> {
        let (last, earlier) = self.seasons.split_last()?;
        let into_year = self.minutes_into_year(minute, last);
        Some(earlier.iter().take_while(|season| season.end_minute <= into_year).count())
    }

    /// Each season's index and span of minutes, from the one that holds a minute on. It has no end, unless it is empty.
    pub fn season_spans(&self, from_minute: f64) -> impl Iterator<Item = (usize, (f64, f64))> {
        let year = self.seasons.last().map_or(1.0, |last| last.end_minute);
        let mut start = ((from_minute + self.year_offset) / year).floor() * year - self.year_offset;
        let lengths = self
            .seasons
            .iter()
            .scan(0.0, |end, season| Some(season.end_minute - std::mem::replace(end, season.end_minute)));
        let spans = lengths.enumerate().cycle().map(move |(index, minutes)| {
            start += minutes;
            (index, (start - minutes, start))
        });
        spans.skip_while(move |(_, (_, end))| *end <= from_minute)
    }

    /// What a season, or the lack of one, does to the weather.
    pub fn season_leaning(&self, season: Option<usize>) -> &Leaning {
        season.map_or(&Leaning::NONE, |season| &self.seasons[season].leaning)
    }

    /// What a place, or the lack of one, does to the weather.
    pub fn place_leaning(&self, place: Option<usize>) -> &Leaning {
        place.map_or(&Leaning::NONE, |place| &self.places[place].leaning)
    }

    /// The luck of the place that is played, or 0.
    pub fn luck(&self) -> u32 {
        self.place.map_or(0, |place| self.places[place].luck)
    }

    /// The stream of the world seed that gives the place its gaps and seeds.
    pub fn stream(&self) -> Stream {
        match self.luck() {
            0 => Stream::TIMELINE,
            luck => Stream::PLACES.plus(luck),
        }
    }
}
