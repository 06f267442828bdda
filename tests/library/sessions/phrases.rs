//! What each phrase is read as, and which are refused.

use stormbook::Tuning;
use stormbook::analysis::SessionLanguage;
use stormbook::tuning::Target;

use super::{open_world, race, read};

/// Such as "0.95.. valley: count.raining 1..", with a semicolon between promises.
fn in_keys(promises: &[Target]) -> String {
    let range = |min: Option<f64>, max: Option<f64>| {
        [min, max].map(|end| end.map(|end| end.to_string()).unwrap_or_default()).join("..")
    };
    let promise = |promise: &Target| {
        let conditions = promise
            .conditions
            .iter()
            .map(|each| format!("{} {}", each.metric.key(), range(each.min, each.max)));
        let whose = format!("{} {}", range(promise.min, promise.max), promise.place);
        if !promise.metric.is_promise() {
            return format!("{} {} {}", promise.statistic, promise.metric.key(), whose.trim());
        }
        format!("{}: {}", whose.trim(), Vec::from_iter(conditions).join(", "))
    };
    Vec::from_iter(promises.iter().map(promise)).join("; ")
}

/// Each line is a phrase, `=>` and either its promises or, after `!`, how its refusal begins.
fn expect(tuning: &Tuning, table: &str) {
    let rows = table.lines().filter_map(|line| line.trim().split_once(" => "));
    let wrong = rows.filter_map(|(phrase, wanted)| {
        let got =
            read(tuning, phrase).map_or_else(|refusal| format!("!{refusal}"), |promises| in_keys(&promises));
        let is_right = if wanted.starts_with('!') { got.starts_with(wanted) } else { got == wanted };
        (!is_right).then(|| format!("{phrase} => {got}"))
    });
    assert_eq!(Vec::from_iter(wrong).join("\n"), "");
}

#[test]
fn what_is_said_of_a_state_or_of_storms_becomes_a_condition() {
    expect(
        &race(),
        "rains at some point => 0.95..: count.raining 1..
        It rains. => 0.95..: count.raining 1..
        never rains => 0.998..: count.raining ..0
        no rain => 0.95..: count.raining ..0
        stays dry => 0.95..: count.raining ..0
        rains all the time => 0.95..: longestWithout.raining ..0
        rains in the first 5 minutes => 0.95..: first.raining ..5
        rains in the first minute => 0.95..: first.raining ..1
        raining at the start => 0.95..: first.raining ..0
        rain starts between minutes 5 and 10 => 0.95..: first.raining 5..10
        first rains after 90 seconds => 0.95..: first.raining 1.51..
        never dry for over 7 hours => 0.998..: longestWithout.raining ..420
        never without rain for more than an hour => 0.998..: longestWithout.raining ..60
        rains for 10 minutes at a time => 0.95..: longest.raining 10..
        rains no more than twice => 0.95..: count.raining ..2
        3 spells of rain or more => 0.95..: count.raining 3..
        wet track at the end => 0.95..: atEnd.wetTrack 1..
        no wetTrack at the end of the race => 0.95..: atEnd.wetTrack ..0
        dry by the flag => 0.95..: atEnd.raining ..0
        misty for at most a tenth of the time => 0.95..: share.misty ..0.1
        dry for over three quarters of the race => 0.95..: share.raining ..0.2499
        exactly one storm => 0.95..: stormCount 1..1
        fewer than 3 showers in a race => 0.95..: stormCount ..2
        no storms => 0.95..: stormCount ..0
        never calm for over 20 min => 0.998..: longestCalmMinutes ..20
        2 to 4 storms an hour => 0.95..: stormsPerHour 2..4
        no lethal storms => 0.95..: lethalStormsPerHour ..0
        the worst comes between minutes 12 and 16, with at least a minute's notice => 0.95..: worstMinute 12..16, warningMinutes 1..
        peaks between minutes 12 and 16, with a minute's notice => 0.95..: worstMinute 12..16, warningMinutes 1..",
    );
}

#[test]
fn a_session_with_no_value_is_on_the_side_that_the_words_put_it() {
    expect(
        &race(),
        "dry for the first 5 minutes => ..0.05: first.raining ..5
        dry for the first 5 minutes in 99.8% => ..0.002: first.raining ..5
        always dry until minute 5 => ..0.002: first.raining ..5
        never rains in the first five minutes => ..0.002: first.raining ..5
        in 7 races out of 10 there is no rain for the first minute => 0.28..0.32: first.raining ..1
        dry at the start => ..0.05: first.raining ..0
        no storm before minute 10 => ..0.05: firstStormMinute ..9.99
        first storm not before minute 10 => ..0.05: firstStormMinute ..9.99
        first storm after minute 10 => 0.95..: firstStormMinute 10.01..
        never without a minute's notice => ..0.002: warningMinutes ..0.99
        never exactly 2 storms => ..0.002: stormCount 2..2
        rains at some point, dry for the first 5 minutes => 0.95..: count.raining 1.., first.raining 5.01..
        exactly one storm, dry for the first 5 minutes => !\"dry for the first 5 minutes\" is true of the sessions
        exactly one storm; dry for the first 5 minutes => 0.95..: stormCount 1..1; ..0.05: first.raining ..5",
    );
}

#[test]
fn a_phrase_may_give_shares_and_places() {
    expect(
        &open_world(),
        "it rains in three races out of ten, never in the first five minutes => 0.28..0.32: count.raining 1..; ..0.002: first.raining ..5
        In 28 to 32% of sessions, it snows at some point => 0.28..0.32: count.snowing 1..
        in 30% of matches it rains and it never snows => 0.28..0.32: count.raining 1.., count.snowing ..0
        fog at the end in no more than 1 in 8 games => ..0.125: atEnd.misty 1..
        at most 12% of races end with rain => ..0.12: atEnd.raining 1..
        half the sessions have a storm => 0.48..0.52: stormCount 1..
        every session has rain => 0.998..: count.raining 1..
        in no session does it snow in the valley => ..0.002 valley: count.snowing 1..
        on the pass it always snows at some point => 0.998.. pass: count.snowing 1..
        rains in 90% of sessions or more, snows in a tenth of sessions, in Valley => 0.9.. valley: count.raining 1..; 0.08..0.12 valley: count.snowing 1..",
    );
}

#[test]
fn what_is_said_of_an_average_is_a_target_on_the_mean() {
    expect(
        &open_world(),
        "it rains 20% of the time => mean share.raining 0.19..0.21
        dry for 70 to 90% of the time in the valley => mean share.raining 0.1..0.3 valley
        it rains 20% of the time in half the sessions => 0.48..0.52: share.raining 0.19..0.21
        rains twice on average => mean count.raining 1.9..2.1
        on average, more than 2 storms => mean stormCount 2..
        rains on average for at most a tenth of the time => mean share.raining ..0.1
        2 to 4 storms on average; never snows => mean stormCount 2..4; 0.998..: count.snowing ..0
        rains on average => !\"rains on average\" has no amount
        rains twice, snows once on average => !\"rains twice, snows once\" can't be an average
        it rains in 3 races out of 10 on average => 0.28..0.32: count.raining 1..
        rains twice; on average => !\"rains twice; on average\" has a part that says nothing",
    );
}

#[test]
fn what_a_promise_cannot_hold_is_refused_by_name() {
    expect(
        &open_world(),
        "rains purple => !\"purple\" isn't understood. Try \"rains at some point\"
        rains in the desert => !\"desert\" isn't understood
        rains, lethal => !\"lethal\" is a figure of one storm
        peak intensity over 3 => !\"peak intensity\" is a figure of one storm
        temperature below 0 => !\"temperature\" is a channel
        one thunderstorm => !\"thunderstorm\" is one kind of storm
        no rain at night => !\"at night\" asks for two things at the same moment
        misty while it rains => !\"while\" asks for two things
        rarely rains => !\"rarely\" gives no figure
        not always dry => !\"not always dry\" gives no figure
        always rains => !\"always rains\" could mean in every session
        rains or snows => !\"or\" can't join conditions
        rains in the last 5 minutes => !\"in the last\" can't be measured
        rains after minute 20 => !\"rains after minute 20\" can't be measured
        rains for the first 5 minutes => !\"rains for the first 5 minutes\" can't be measured
        dry by minute 20 => !\"dry by minute 20\" can't be measured
        never rains for under 2 minutes => !\"never rains for under 2 minutes\" can't be measured
        rains between minutes 5 and 10 => !\"rains between minutes 5 and 10\" could be a length or a moment
        no rain for over 7 hours => !\"no rain for over 7 hours\" could mean two things
        10 minutes of rain => !\"10 minutes of rain\" could mean several things
        rain over 2 => !\"rain over 2\" doesn't say what it counts
        peak over 4 => !\"peak over 4\" needs a unit
        2 lethal storms => !\"2 lethal storms\" needs a unit
        a storm at the end => !\"storm at the end\" isn't measured
        over 20 minutes => !\"over 20 minutes\" doesn't say what it is about
        rains in 30 sessions => !\"in 30 sessions\" is no share
        rains in 11 races out of 10 => !\"in 11 races out of 10\" is out of range
        in 30% of sessions => !\"in 30% of sessions\" has a part that says nothing
        rains in the valley on the pass => !\"on the pass\" is a second place
        never rains at the start and at the end => !\"at the end\" may or may not share
        fewer than 0 storms => !\"fewer than 0 storms\" can't be held",
    );
}

#[test]
fn a_promise_about_storms_names_what_it_was_given_of_a_session() {
    let (tuning, plan) = (race(), race().plan());
    let typed = |phrase| SessionLanguage::of(&tuning).read_about_storms(plan.shown(), phrase);
    for (phrase, word) in [
        ("lethal, wet track at the end", "wet track at the end"),
        ("longest calm over 9 min", "longest calm"),
    ] {
        let error = typed(phrase).unwrap_err();
        assert!(error.word == word && error.problem.starts_with("is about whole sessions"), "{error}");
    }
    assert!(typed("notice over purple").unwrap_err().problem.starts_with("isn't understood"));
    assert_eq!(typed("lethal, notice under 1 min").unwrap().len(), 2);
}

#[test]
fn the_race_reads_back_as_three_sentences() {
    assert_eq!(
        Vec::from_iter(race().targets.iter().map(|target| target.sentence(&race()))),
        [
            "In 28 to 32% of sessions, it rains at some point",
            "In at most 0.2% of sessions, it rains in the first 5 min",
            "In at most 12% of sessions, Wet track is on at the end",
        ]
    );
}
