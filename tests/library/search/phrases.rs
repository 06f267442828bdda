//! Phrases as designers type them.

use stormbook::analysis::{StageName, Term, Vocabulary};
use stormbook::plan::Roster;
use stormbook::storm::{Metric, Wording};

use super::usual_vocabulary;

/// Each meaning as the search says it, and ways to ask for it with `|` between them.
const UNDERSTOOD: &[(&str, &str)] = &[
    (
        "duration over 40 min",
        "over 40 minutes|greater than 40 minutes|more than 40 min|longer than 40|> 40 min|>40min|duration > 40|\
         lasts over 40 mins|storms lasting more than forty minutes|a storm that lasts longer than 40 minutes|\
         over 40 minutes long|not at most 40 min|ends after 40 minutes|durationMinutes>40|duration: over 40|\
         OVER 40 MINUTES.|\"over 40 minutes\"|exceeds 40 minutes|over 40 minutes in length|over 2400 s|\
         find me a storm over 40 minutes please|doesn't end within 40 minutes|over 40 minutes!",
    ),
    (
        "duration at least 40 min",
        "40+ minutes|40 minutes+|40+ min|≥ 40 min|>= 40 min|at least 40 minutes|40 minutes or more|40 min and up|\
         40 or more minutes|40 minutes or longer|no less than 40 min|never ends before 40 minutes|not under 40 minutes|minimum 40 minutes|\
         min 40 minutes|40 minutes minimum|40-plus minutes|no shorter than 40 minutes|40 minutes and over|\
         greater than or equal to 40 minutes|a minimum of 40 minutes|lasts at least 40 minutes",
    ),
    (
        "duration at most 10 min",
        "within 10 minutes|≤ 10 min|<=10min|up to 10 minutes|10 minutes or less|10 min max|not over 10 minutes|\
         no more than ten minutes|no longer than 10 min|dies within 10 minutes|max 10 minutes|10 minutes tops|\
         doesn't last longer than 10 minutes|duration not over 10|never exceeds 10 min|ends by minute 10",
    ),
    (
        "duration under 10 min",
        "under 10 minutes|shorter than 10 min|less than 600 seconds|ends before 10 min|not 10+ minutes",
    ),
    (
        "duration from 20 to 25 min",
        "20 to 25 minutes|20-25min|20–25 min|20 - 25 minutes|between 20 and 25 min|from 20 to 25 minutes|\
         20min-25min|20..25 min|25 to 20 minutes|a 20-25 minute storm|twenty to twenty-five minutes|\
         lasts 20 to 25|about 20 to 25 minutes|duration between 20 and 25",
    ),
    (
        "duration from 38 to 42 min",
        "40 minutes|about 40 min|~40 min|a 40-minute storm|40 minutes or so|40ish minutes",
    ),
    ("duration exactly 12 min", "exactly 12 minutes|duration = 12|12 minutes exactly"),
    ("duration other than 12 min", "duration != 12|not exactly 12 minutes"),
    ("duration from 66.5 to 73.5 min", "1 hour 10 min|1h10m|1h 10min|an hour and ten minutes"),
    ("duration over 90 min", "over 1.5 hours|over 1,5 h|over an hour and a half|over one and a half hours"),
    ("duration under 30 min", "under half an hour|less than a half hour"),
    ("duration from 60 to 90 min", "between 1 hour and 90 minutes|between an hour and 1 hour 30 min"),
    (
        "duration outside 10 to 50 min",
        "under 10 minutes or over 50 minutes|under 10 or over 50 minutes|over 50 min or under 10|\
         not between 10 and 50 minutes|outside 10-50 min|shorter than 10 or longer than 50",
    ),
    (
        "duration over 20 min, duration under 30 min",
        "over 20 and under 30 minutes|over 20 min but under 30|>20min <30min",
    ),
    (
        "peak surge over 5 m",
        "surge exceeds 5 m|surge over 5 m high|surge over 5|surge>5m|storm surge above five metres|surge higher than 500 cm|\
         over 5 m|over 5 m of surge|a surge of more than 5 meters|max surge over 5 m|peakSurgeMetres > 5",
    ),
    (
        "peak surge at least 3 m",
        "surge reaches 3 m|surge builds up to 3 m|surge rises 3 m|a 3+ m surge|surge of at least 3|surge at or above 3 m",
    ),
    (
        "peak surge at most 1 m",
        "no surge over 1 m|surge not over 1 m|max surge 1 m|surge doesn't exceed 1 m|surge max 1 m",
    ),
    ("peak surge under 0.9144 m", "surge under 3 ft"),
    ("peak surge at most 0.1 m", "no surge|zero surge|surge-free|without any surge|surge 0"),
    ("peak surge exactly 0 m", "surge exactly 0|surge stays at exactly 0"),
    ("peak surge under 3 m", "no 3 m surge|without a 3 m surge|no surge of 3 m|never gets a 3 m surge"),
    ("peak wind at most 0.1", "no wind"),
    ("duration under 40 min", "doesn't last 40 minutes|never reaches 40 minutes"),
    ("duration outside 9.5 to 10.5 min", "not 10 minutes|doesn't end at 10 minutes"),
    (
        "warning time at least 1 min",
        "with a minute's notice|a minute of warning|60 seconds' warning|notice 1 min|a warning of one minute|\
         gives a minute's notice|always has a minute's notice|a minute's notice or more|a minute's notice at least",
    ),
    (
        "lethal outside, warning time under 1 min",
        "lethal without a minute's warning|deadly with less than a minute's notice|\
         kills the player and doesn't give a minute's warning",
    ),
    ("with lightning, warning time under 1 min", "lightning without a minute's warning"),
    (
        "not lethal outside, without lightning",
        "non-lethal without lightning|never lethal and without lightning",
    ),
    ("duration at most 40 min, without lightning", "no longer than 40 minutes without lightning"),
    ("warning time from 0.95 to 1.05 min", "about a minute's notice"),
    ("warning time at most 0.5 min", "no warning|without notice|notice 0"),
    ("lightning time under 5 min", "without 5 minutes of lightning|doesn't have 5 minutes of lightning"),
    ("lightning time at least 5 min", "5 minutes of lightning or more|gets 5 minutes of lightning"),
    (
        "lowest comfort at most 0",
        "comfort hits 0|comfort hits zero|comfort reaches 0%|comfort goes down to 0|drops comfort to 0|\
         hits 0 comfort|the player's comfort falls to zero|min comfort hits 0|reaches a comfort of 0",
    ),
    (
        "lowest comfort over 0",
        "comfort never hits 0|comfort must not reach 0|comfort is never 0|without comfort hitting 0|\
         comfort doesn't ever get to 0|comfort stays above 0|keeps comfort above 0|comfort never at 0",
    ),
    ("lowest comfort under 50, lowest comfort over 0", "comfort drops below 50 but never hits 0"),
    ("lowest comfort at least 50", "with 50% comfort|keeps 50 comfort|comfort stays at least 50"),
    ("lowest comfort from 47.5 to 52.5", "comfort 50|comfort drops to about 50"),
    ("lowest comfort exactly 100", "comfort stays at exactly 100"),
    ("time in shelter at most 0 min", "shelter time hits 0"),
    (
        "peak intensity over 4",
        "peak over 4|intensity > 4|peaks above 4|stronger than 4|peak intensity greater than 4",
    ),
    (
        "peak intensity over 2, peak intensity under 4",
        "peak over 2 and under 4|peak over 2, under 4|peak >2 <4",
    ),
    (
        "time of peak under 10 min",
        "peak before 10 min|peaks before 10|peak under 10 minutes|peaks before minute 10",
    ),
    (
        "time of peak from 11.4 to 12.6 min",
        "peak at 12 min|peaks at minute 12|peaking around 12 minutes|reaches its peak at 12 min",
    ),
    ("time of peak over 10 min, time of peak under 20 min", "peaks after 10 min and before 20 min"),
    ("peak wind over 0.8", "wind > 0.8|peak wind over .8|winds stronger than 0,8"),
    (
        "lightning time over 5 min",
        "lightning over 5 min|lightning for over 5 minutes|more than 5 minutes of lightning|lightning longer than 5|\
         with lightning over 5 min|lightning lasts more than 5 min|lightning duration > 5",
    ),
    ("lightning time at most 5 min", "lightning not over 5 min|no more than 5 minutes of lightning"),
    (
        "lowest comfort under 20",
        "comfort below 20|comfort under 20%|comfort drops below 20|comfort drops past 20",
    ),
    (
        "lowest comfort at least 20",
        "comfort never drops below 20|min comfort 20|comfort not under 20|comfort doesn't fall below 20|\
         comfort does not go below 20|comfort stays no lower than 20|comfort drops no lower than 20|no comfort below 20",
    ),
    (
        "strike risk over 20%",
        "strike risk over 20|strike risk over 20%|risk over 0.2|more than 20 percent strike risk",
    ),
    ("strike risk at most 20%", "strike risk not over 20"),
    ("strike risk from 1 to 5%", "risk 1 to 5|risk between 1% and 5%"),
    (
        "with lightning",
        "lightning|with lightning|has thunder|a thunderstorm|lightning: yes|hasLightning = true",
    ),
    (
        "without lightning",
        "no lightning|without lightning|lightning-free|lightning free|zero lightning|0 lightning|w/o lightning|\
         doesn't have lightning|has no lightning|with no lightning|free of lightning|lightning: no|not a thunderstorm",
    ),
    ("lethal outside", "lethal|deadly|kills the player|not safe|isn't survivable|lethal storms"),
    (
        "not lethal outside",
        "isn't lethal|isn’t lethal|isnt lethal|is not lethal|non-lethal|nonlethal|safe|harmless|never lethal|\
         doesn't kill|won't kill the player|lethal=false|storms that aren't deadly",
    ),
    ("endless", "endless|never ends|never-ending"),
    ("not lethal outside, not endless", "neither lethal nor endless|not lethal and not endless"),
    ("ends in front", "ends in front|dies in the front stage|ending during front|in front|endStage = front"),
    (
        "ends in infancy or front",
        "ends in front or infancy|ends in infancy or ends in front|doesn't end in culmination or death",
    ),
    ("ends in infancy or front or culmination", "not ending in death|ends in infancy, front or culmination"),
    (
        "duration over 40 min, without lightning",
        "over 40 minutes no lightning|over 40 minutes without lightning|over 40 min but no lightning|\
         over 40 min; lightning-free|over 40 minutes lightning free|over 40 minutes zero lightning",
    ),
    ("peak intensity over 4, peak surge under 1 m", "peak over 4 surge under 1|peak>4 && surge<1"),
    (
        "peak intensity over 4, duration under 20 min",
        "peak over 4 and under 20 minutes|peak over 4, under 20 min",
    ),
    ("time of peak under 10 min, duration over 40 min", "peak before 10 min and over 40 minutes"),
    (
        "with lightning, duration over 40 min",
        "lightning storm over 40 minutes|thunderstorms longer than 40 min",
    ),
    ("duration from 19 to 21 min, with lightning", "a 20 minute lightning storm|20 minutes with lightning"),
    ("duration over 60 min, lightning time from 4.75 to 5.25 min", "over 1 hour and 5 minutes of lightning"),
    (
        "duration from 20 to 25 min, with lightning, peak surge under 1 m",
        "20 to 25 minutes, with lightning, surge under 1 m",
    ),
    ("duration from 20 to 25 min, not lethal outside", "Storms between 20 and 25 min and not lethal"),
    (
        "duration from 20 to 25 min, without lightning, peak surge over 1.5 m",
        "20-25min without lightning; surge>1,5m",
    ),
    (
        "duration at most 60 min, not lethal outside, ends in front",
        "no longer than 1 hour, safe, ends in front",
    ),
    (
        "time of peak under 60 min, peak surge under 0.5 m, lightning time from 0.5 to 2 min",
        "peak before 1 hour, surge under 50 cm, lightning 30 seconds to 2 min",
    ),
];

/// Each phrase, the words that it is refused by, and a part of the advice.
const REFUSED: &[(&str, &str, &str)] = &[
    ("hail under 1 min", "hail", "A search knows: duration"),
    ("comfort fail below 20", "fail", "Did you mean \"fall\"?"),
    ("comfort fades below 20", "fades", "A search knows"),
    ("wind drops below 0.5", "wind drops below 0.5", "every storm starts at 0"),
    ("wind stays above 0.5", "wind stays above 0.5", "every storm starts at 0"),
    ("comfort never rises above 50", "comfort never rises above 50", "every storm starts at 100"),
    ("comfort never drops below 0", "comfort never drops below 0", "Try \"hits 0\""),
    ("comfort drops 20", "comfort drops 20", "a level or a change"),
    ("comfort drops more than 20", "comfort drops more than 20", "a level or a change"),
    ("comfort reaches at least 20", "comfort reaches at least 20", "either side"),
    ("comfort stays between 20 and 80", "comfort stays between 20 and 80", "needs a side"),
    ("hits within 10 minutes", "hits within 10 minutes", "what happens"),
    ("builds for 10 minutes", "builds for 10 minutes", "what happens"),
    ("never lethal without a minute's warning", "without a minute's warning", "rule out a combination"),
    ("never lethal with no warning", "no warning", "rule out a combination"),
    ("comfort never hits 0 without warning", "without warning", "rule out a combination"),
    ("no lethal storms under 10 minutes", "under 10 minutes", "rule out a combination"),
    ("comfort goes from 100 to 20", "goes from 100 to 20", "where it gets to"),
    ("comfort beyond 20", "comfort beyond 20", "either side"),
    ("purple rain", "purple", "isn't understood"),
    ("storm", "storm", "says nothing"),
    ("", "", "says nothing"),
    ("no lightening", "lightening", "Did you mean \"lightning\"?"),
    ("surge under 2 yards", "yards", "isn't understood"),
    ("surge under 3'", "'", "isn't understood"),
    ("not (lethal and endless)", "(", "isn't understood"),
    ("over 1:30", "over 1", "doesn't say of what"),
    ("-lightning", "-", "no place"),
    ("!lethal", "!", "isn't understood"),
    ("under 5", "under 5", "doesn't say of what"),
    ("over 20%", "over 20%", "doesn't say of what"),
    ("1 2 3 minutes", "1", "doesn't say of what"),
    ("long", "long", "needs a figure"),
    ("a windy storm", "windy", "\"peak wind over 1\""),
    ("with surge", "surge", "needs a figure"),
    ("peak over", "over", "needs a figure"),
    ("lethal but not", "not", "needs something after it"),
    ("no death", "death", "\"ends in fade-out\""),
    ("surge under 5 min", "surge under 5 min", "doesn't suit peak surge"),
    ("lightning within 10 minutes", "lightning within 10 minutes", "doesn't suit lightning time"),
    ("comfort over 150", "comfort over 150", "never over 100"),
    ("surge over -1 m", "surge over -1 m", "never under 0 m"),
    ("strike risk over 1", "strike risk over 1", "1% or 100%"),
    ("over 1,000 seconds", "1,000", "ambiguous"),
    ("over 40m", "over 40m", "minutes or metres"),
    ("30 to 1 hour", "30 to 1 hour", "backwards"),
    ("from 20 minutes", "from 20 minutes", "second figure"),
    ("under 40+ minutes", "under 40+ minutes", "two comparisons"),
    ("peaks at 12", "peaks at 12", "peak intensity or time of peak"),
    ("lethal or endless", "or", "Search for each in turn"),
    ("no lightning or surge", "or", "Search for each in turn"),
    ("under 10 minutes or lethal", "or", "Search for each in turn"),
    ("lethal within 10 minutes", "within 10 minutes", "comma"),
    ("lethal 20 minutes", "20 minutes", "comma"),
    ("wind over 0.8 for 5 minutes", "for 5 minutes", "comma"),
    ("lightning in front", "in front", "storm's end"),
    ("lightning peaks before 10 min", "peaks before 10 min", "comma"),
    ("no lightning over 40 minutes", "no lightning over 40 minutes", "one condition or two"),
    ("no lightning duration over 40", "no lightning duration over 40", "one condition or two"),
    ("a 3 m surge peak over 4", "surge peak", "one name or two"),
    ("lightning at 10 minutes", "lightning at 10 minutes", "doesn't suit lightning time"),
    ("lightning in under 5 min", "lightning in under 5 min", "doesn't suit lightning time"),
    ("peak in the last 10 minutes", "peak", "needs a figure"),
    ("not only lethal", "only", "isn't understood"),
    ("high lightning", "high", "no place"),
    ("20 minutes lightning", "20 minutes lightning", "one condition or two"),
    ("lightning over 2 min and under 30 min", "under 30 min", "lightning time or duration"),
    ("peak over 4 and before 10 min", "before 10 min", "what happens"),
    ("duration over 1 and under 2 hours", "duration over 1", "unit"),
];

#[test]
fn phrases_are_read_as_meant() {
    let vocabulary = usual_vocabulary();
    let mut wrong = Vec::new();
    for &(meant, phrases) in UNDERSTOOD {
        for phrase in phrases.split('|').chain([meant]) {
            let read = vocabulary.parse(phrase).map(|conditions| vocabulary.phrase(&conditions));
            if read.as_deref() != Ok(meant) {
                wrong.push(format!("{phrase}: {read:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn what_is_unknown_or_could_mean_two_things_is_refused_by_its_words() {
    let vocabulary = usual_vocabulary();
    let is_wrong = |&&(phrase, word, advice): &&(&str, &str, &str)| {
        !vocabulary.parse(phrase).is_err_and(|error| error.word == word && error.problem.contains(advice))
    };
    let describe = |&(phrase, ..): &(&str, _, _)| format!("{phrase}: {:?}", vocabulary.parse(phrase));
    let wrong: Vec<String> = REFUSED.iter().filter(is_wrong).map(describe).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(vocabulary.parse(&"safe, ".repeat(100)).unwrap_err().problem.contains("500 characters"));
}

#[test]
fn a_correction_is_the_whole_phrase() {
    let correction = |phrase| usual_vocabulary().parse(phrase).unwrap_err().correction;
    assert_eq!(correction("Over 40 mintues, safe").unwrap(), "Over 40 minutes, safe");
    assert_eq!(correction("lethal over 40 minutes").unwrap(), "lethal, over 40 minutes");
    assert_eq!(correction("hail under 1 min"), None);
}

#[test]
fn a_vocabulary_takes_any_metrics_and_stages() {
    let own = |key: &str, label: &str, unit: &str| Term {
        key: key.to_owned(),
        label: label.to_owned(),
        unit: unit.to_owned(),
        is_flag: false,
        is_fraction: false,
        aliases: Vec::new(),
        level: None,
        range: (f64::NEG_INFINITY, f64::INFINITY),
        wording: Wording::default(),
    };
    let own_terms = [own("peak.snowDepth", "Peak snow depth", "cm"), own("lowest.air", "Lowest air", "°C")];
    let stage = |(key, name): (&str, &str)| StageName { key: key.to_owned(), name: name.to_owned() };
    let vocabulary = Vocabulary::new(
        Metric::built_in().map(|metric| Term::new(metric, &Roster::default())).chain(own_terms).collect(),
        [("eye", "Eye"), ("backWall", "Back wall"), ("peak", "Peak")].map(stage).into(),
    );
    for (phrase, meant) in [
        ("peak.snowDepth > 0.3 m", "peak snow depth over 30 cm"),
        ("lowest air from -10 to -5 °C", "lowest air from -10 to -5 °C"),
        ("doesn't end in the eye", "ends in Back wall or Peak"),
        ("ends in peak, peak over 4", "ends in Peak, peak intensity over 4"),
    ] {
        let conditions = vocabulary.parse(phrase).unwrap();
        assert_eq!(vocabulary.phrase(&conditions), meant);
        assert_eq!(vocabulary.parse(meant), Ok(conditions));
    }
    assert_eq!(vocabulary.parse("ends in front").unwrap_err().word, "front");
}

#[test]
fn a_value_is_read_in_the_unit_on_show_or_in_its_own() {
    let vocabulary = usual_vocabulary();
    let read =
        |metric: Metric, text| vocabulary.parse_value(&Term::new(metric, &Roster::default()), text).ok();
    assert_eq!(read(Metric::DurationMinutes, "1 h 10 min"), Some(70.0));
    assert_eq!(read(Metric::DurationMinutes, " 0,5 "), Some(0.5));
    assert_eq!(read(Metric::StrikeRisk, "0.5"), Some(0.005));
    for text in ["", "soon", "5 m", "40+", "4 5", "-1"] {
        assert_eq!(read(Metric::DurationMinutes, text), None, "{text}");
    }
}
