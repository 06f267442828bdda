//! Packed links, and finding ours in a message.

use stormbook::tuning::{GAMES, LONG_LINK, Link, MAX_FILE_BYTES, PRESETS};
use stormbook::{Tuning, TuningError};

/// As long as a team's address is likely to be.
const HOST: &str = "https://some-studio.github.io/some-game-weather/notebook/index.html";

fn survival() -> Link {
    Link { tuning: Tuning::from_json(GAMES[0].json).expect("a ready game"), ..Link::default() }
}

#[test]
fn every_preset_and_ready_game_fits_in_a_chat_message_to_the_bit() {
    let games = GAMES.iter().map(|game| Tuning::from_json(game.json).unwrap());
    for tuning in PRESETS.iter().map(|preset| preset.tuning()).chain(games) {
        let link = Link {
            baseline: Some(tuning.clone()),
            tuning,
            page: Some("population".to_owned()),
            ..Link::default()
        };
        let address = link.on(HOST);
        assert!(address.len() <= LONG_LINK, "{} takes {}", link.tuning.name(), address.len());
        assert!(!address.contains(['_', '*', '~']) && address.ends_with("&end"));
        assert_eq!(Link::from_address(&format!("{address}).")), Ok(link));
    }
}

#[test]
fn a_short_link_stays_readable_and_a_packed_one_can_be_added_to() {
    assert!(PRESETS[1].tuning().to_link().contains("&storm.front.bias=0.06&"));
    let packed = survival().fragment();
    assert!(packed.starts_with("#v=3&seed=18974&packed="));
    let by_hand = Tuning::from_link(&packed.replace("seed=18974", "seed=5&player.comfortLoss=3")).unwrap();
    assert_eq!(
        (by_hand.seed(), by_hand.get("player.comfortLoss"), by_hand.name()),
        (5, Some(3.0), "Survival coast")
    );
}

#[test]
fn a_packed_link_that_is_cut_or_changed_anywhere_is_refused() {
    let link = survival();
    let packed = link.fragment();
    let start = packed.find("packed=").unwrap() + "packed=".len();
    for at in start..packed.len() - "&end".len() {
        assert_eq!(Link::from_address(&packed[..at]), Err(TuningError::CutShort));
        let error = Link::from_address(&format!("{}&end", &packed[..at])).unwrap_err();
        assert!(error.to_string().contains("is damaged"), "{error}");
        // Deflate has a few bits that it never reads.
        let changed = Link::from_address(&format!("{}A{}", &packed[..at], &packed[at + 1..]));
        assert!(changed.is_err() || changed.as_ref() == Ok(&link));
    }
}

#[test]
fn a_link_that_would_unpack_past_the_limit_is_refused_before_it_has() {
    use base64::Engine;
    let notes = format!("notes={}", "a".repeat(16 * MAX_FILE_BYTES));
    let packed = base64::prelude::BASE64_URL_SAFE_NO_PAD
        .encode(miniz_oxide::deflate::compress_to_vec_zlib(notes.as_bytes(), 1));
    let link = format!("#v=1&packed={}&end", packed.replace('_', "."));
    let allocated =
        allocation_counter::measure(|| assert_eq!(Link::from_address(&link), Err(TuningError::TooLarge)));
    assert!(allocated.bytes_max < 3 * MAX_FILE_BYTES as u64, "{}", allocated.bytes_max);
}

#[test]
fn a_link_that_version_0_2_packed_still_opens() {
    let expected = Tuning::from_json(include_str!("../lasting/2-schedule.json"));
    assert_eq!(Tuning::from_link(include_str!("../lasting/2-schedule.packed.link")), expected);
}

#[test]
fn ours_is_found_among_the_other_addresses_of_a_message() {
    let ours = "https://example.com/weather/#v=1&seed=42&end";
    for message in [
        format!("As in https://example.com/issues/7#comment=12, try {ours}."),
        format!("https://example.com/sheet#gid=0 https://example.com/spec.pdf#page=2\n**{ours}**"),
        format!("https://example.com/watch#v=abc and {{this one}}: {ours} or https://example.com/#x=y"),
        "See https://example.com/spec.pdf#page=2 and #seed=42".to_owned(),
    ] {
        assert_eq!(
            Link::from_link_or_file(&message).map(|read| read.link.tuning.seed()),
            Ok(42),
            "{message}"
        );
    }
    let cut = Link::from_link_or_file("https://example.com/#x=y https://example.com/#v=1&seed=42&storm.fr");
    assert_eq!(cut, Err(TuningError::CutShort));
}
