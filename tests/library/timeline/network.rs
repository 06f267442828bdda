//! What a network does to a clock: time that steps back, cues that come late, and players in other places.

use stormbook::{Cue, Tuning};

use super::games::{HOUR, Seen, clockwork, game};

#[test]
fn a_step_back_of_up_to_two_seconds_holds_still_and_nothing_is_told_twice() {
    let tuning = game("survival.json");
    let mut clock = tuning.clock(1);
    let mut seen = Seen::default();
    for second in 2..=3 * 3600 {
        seen.frame(&mut clock, second.into());
        let weather = clock.weather();
        seen.frame(&mut clock, f64::from(second) - if second % 2 == 0 { 0.05 } else { 2.0 });
        assert_eq!((clock.seconds(), clock.weather()), (second.into(), weather));
    }
    assert_eq!(seen, Seen::in_one_frame(&mut tuning.clock(1), 3.0 * HOUR));
    assert_eq!(clock.advance_to(HOUR), tuning.clock(1).jump_to(HOUR));
}

#[test]
fn after_a_jump_the_next_advance_ends_the_storm_that_was_left_and_begins_the_one_that_was_found() {
    let mut clock = clockwork("").clock(1);
    let mut told_after_jump = |minute: f64| {
        clock.jump_to(minute * 60.0).unwrap();
        Seen::in_one_frame(&mut clock, minute * 60.0 + 0.1).told().join(", ")
    };
    let told = [31.5, 45.5, 85.5, 70.0, 10.0].map(&mut told_after_jump);
    assert_eq!(told, ["Began steady", "", "Ended steady, Began steady", "Ended steady", ""]);
}

#[test]
fn a_sync_gives_a_late_cue_the_hosts_effect() {
    let tuning = game("snow.json");
    let mut host = tuning.clock(1);
    let mut client = tuning.clock(2);
    host.advance_to(50.0 * HOUR).unwrap();
    client.advance_to(50.0 * HOUR + 0.3).unwrap();
    let cue = host.hold("blizzard", 3.0, 5.0).unwrap();
    assert!(client.cue(&cue).is_err());

    assert_eq!(client.sync(&host.save()).unwrap(), host.advance_to(50.0 * HOUR + 0.3).unwrap());
    assert_eq!((client.seconds(), client.world_seed()), (host.seconds(), 1));
    let [on_host, on_client] = [&mut host, &mut client].map(|clock| Seen::in_one_frame(clock, 51.0 * HOUR));
    assert_eq!(on_client.told().last().map(String::as_str), Some("Began blizzard"));
    assert_eq!((on_host.strikes, host.save()), (on_client.strikes, client.save()));
}

#[test]
fn a_client_that_syncs_every_second_sees_what_the_host_does_whether_it_runs_ahead_or_behind() {
    let tuning = game("match.json");
    for lead in [0.25, -0.25, -5.0] {
        let [mut host, mut client] = [(); 2].map(|()| tuning.clock(1));
        let [mut on_host, mut on_client] = [(); 2].map(|()| Seen::default());
        for second in 6..1200 {
            on_host.frame(&mut host, second.into());
            on_client.frame(&mut client, f64::from(second) + lead);
            client.sync(&host.save()).unwrap();
            assert_eq!(client.seconds(), f64::from(second) + lead);
        }
        on_host.frame(&mut host, HOUR);
        on_client.frame(&mut client, HOUR);
        assert!(!on_host.strikes.is_empty());
        assert_eq!(on_client, on_host);
    }
}

#[test]
fn going_back_before_a_save_and_forward_again_loses_nothing() {
    let tuning = Tuning::default();
    let mut clock = tuning.clock(1);
    clock.hold("storm", 2.0, 0.0).unwrap();
    clock.advance_to(HOUR).unwrap();
    let mut loaded = tuning.clock(1);
    loaded.load(&clock.save()).unwrap();
    loaded.jump_to(600.0).unwrap();
    assert_eq!(loaded.advance_to(2.0 * HOUR), clock.advance_to(2.0 * HOUR));

    // A world that nobody disturbed is the same all the way, with every strike.
    let mut plain = tuning.clock(1);
    let seen = Seen::in_one_frame(&mut plain, 9.0 * HOUR);
    plain.jump_to(3.0 * HOUR).unwrap();
    let mut loaded = tuning.clock(1);
    loaded.load(&plain.save()).unwrap();
    loaded.jump_to(0.0).unwrap();
    assert_eq!(Seen::in_one_frame(&mut loaded, 9.0 * HOUR), seen);
}

#[test]
fn a_place_eases_in_from_what_was_on_show_even_in_the_middle_of_another_ease() {
    let tuning = game("survival.json");
    let [mut coast, mut hills] = ["coast", "highlands"].map(|place| tuning.clock_in(place, 1).unwrap());
    coast.hold("hurricane", 4.0, 0.0).unwrap();
    let stormy = coast.advance_to(600.0).unwrap();
    assert!(stormy.surge > 1.0);

    let arrived = hills.take_over(&coast, 5.0).unwrap();
    assert_eq!((arrived.rain, arrived.sea_level, arrived.kind()), (stormy.rain, stormy.sea_level, None));
    assert_eq!(Seen::in_one_frame(&mut hills, 602.5).told(), ["Ended hurricane"]);
    assert_eq!(hills.weather().surge, stormy.surge / 2.0);

    assert!((coast.take_over(&hills, 5.0).unwrap().surge - stormy.surge / 2.0).abs() < 1e-12);
    assert_eq!(Seen::in_one_frame(&mut coast, 607.5).told(), ["Began hurricane"]);
    assert!(coast.weather().surge > stormy.surge);
}

#[test]
fn a_strike_lands_in_the_same_spot_for_everyone_and_the_spots_cover_the_square() {
    let strikes_from = |minute: f64| {
        let mut clock = Tuning::default().clock(minute as u32);
        clock.cue(&Cue::start(minute, "storm", 18974)).unwrap();
        let strikes = Seen::in_one_frame(&mut clock, minute * 60.0 + 2400.0).strikes;
        strikes.iter().map(|strike| (strike.x, strike.y)).collect::<Vec<_>>()
    };
    let spots = strikes_from(1.0);
    assert_eq!(spots, strikes_from(20.0));
    for quarter in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let count = spots.iter().filter(|(x, y)| ((x * 2.0) as u32, (y * 2.0) as u32) == quarter).count();
        assert!(count > spots.len() / 8, "{count} of {} in {quarter:?}", spots.len());
    }
}
