//! The player in a game.

use stormbook::{Clock, Cue, Player, Stage, Tuning};

use super::games::{clockwork, game};

fn live(player: &mut Player, clock: &mut Clock, minute: f64, sheltered: bool) -> (f64, f64) {
    clock.advance_to(minute * 60.0).expect("a good time");
    player.follow(clock, sheltered);
    (player.comfort(), player.health())
}

#[test]
fn a_player_outside_fares_as_the_notebook_plots() {
    for (tuning, kind, seed) in [(Tuning::default(), "storm", 18974), (game("snow.json"), "blizzard", 42)] {
        let (storm, mut clock) = (tuning.storm_of_kind(kind, seed).unwrap(), tuning.clock(1));
        assert!(storm.summary().lethal);
        clock.cue(&Cue::start(1.0, kind, seed)).unwrap();
        let mut player = Player::default();
        for ticks in storm.samples().windows(2).filter(|ticks| ticks[1].stage != Stage::After) {
            for share in [0.25, 1.0] {
                let between = |first: f64, last: f64| first + (last - first) * share;
                let minute = 1.0 + between(ticks[0].minute, ticks[1].minute);
                let (comfort, health) = live(&mut player, &mut clock, minute, false);
                assert!(
                    (comfort - between(ticks[0].comfort, ticks[1].comfort)).abs() < 1e-9,
                    "minute {minute}"
                );
                assert!((health - between(ticks[0].health, ticks[1].health)).abs() < 1e-9, "minute {minute}");
            }
        }
    }
}

#[test]
fn shelter_stops_the_harm_at_once_and_brings_comfort_back_but_not_health() {
    let (mut player, mut clock) = (Player::default(), clockwork("").clock(1));
    assert_eq!(live(&mut player, &mut clock, 33.0, true), (100.0, 100.0));
    let mut minute = 33.0;
    while player.health() == 100.0 {
        minute += 0.1;
        live(&mut player, &mut clock, minute, false);
    }
    let (comfort, health) = live(&mut player, &mut clock, minute + 1.0, false);
    assert!(comfort == 0.0 && health > 0.0 && health < 100.0, "{player:?}");
    let (comfort, after) = live(&mut player, &mut clock, minute + 1.1, true);
    assert!(comfort > 0.0 && comfort < 10.0 && after == health, "{player:?}");
    live(&mut player, &mut clock, 51.0, true);
    let (comfort, after) = live(&mut player, &mut clock, 80.0, false);
    assert!(comfort > 99.9 && after == health, "{player:?}");
}

#[test]
fn a_jump_or_a_second_call_leaves_a_player_as_they_were() {
    let (mut player, mut clock) = (Player::new(50.0, f64::INFINITY), clockwork("").clock(1));
    clock.jump_to(40.0 * 60.0).unwrap();
    player.follow(&clock, false);
    assert_eq!((player.comfort(), player.health()), (50.0, 100.0));
    let reading = live(&mut player, &mut clock, 40.5, false);
    assert!(reading.0 < 50.0);
    player.follow(&clock, false);
    assert_eq!((player.comfort(), player.health()), reading);
    assert_eq!(live(&mut player, &mut clock, 10.0, false), reading);
}
