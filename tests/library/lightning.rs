//! Bolts, their mesh and their files.

use crate::support::{seeded, tunings};
use glam::Vec3;
use proptest::prelude::*;
use stormbook::Tuning;
use stormbook::export::lightning::{bolt, files};
use stormbook::lightning::{Bolt, FROM_THE_FRONT, FlashGuard, Point, Ribbon, Role, Settings, State};

fn struck(settings: &Settings, seed: u32) -> Bolt {
    let mut bolt = Bolt::new(settings);
    bolt.strike(seed);
    bolt
}

/// The tuning and seed of any bolt.
fn bolts() -> impl Strategy<Value = (Settings, u32)> {
    let point = (-9.0..9.0, -9.0..9.0, -9.0..9.0).prop_map(|(x, y, z)| Point { x, y, z });
    (tunings(&["lightning"]), prop::collection::vec(point, 0..5), 0..1_000_000_u32).prop_map(
        |(tuning, conduits, seed)| (Settings { conduits, ..bolt(&tuning).settings().clone() }, seed),
    )
}

proptest! {
    #![proptest_config(seeded(192))]

    #[test]
    fn branches_run_from_inside_their_parents_to_their_targets((settings, seed) in bolts()) {
        let bolt = struck(&settings, seed);
        for (index, branch) in bolt.branches().iter().enumerate() {
            prop_assert_eq!(bolt.nodes()[branch.nodes.start].position, branch.source);
            prop_assert_eq!(bolt.nodes()[branch.nodes.end - 1].position, branch.target);
            match branch.role {
                Role::Main => prop_assert_eq!((index, branch.target), (0, Vec3::from(&settings.target))),
                Role::Conduit(number) => {
                    prop_assert_eq!(branch.target, Vec3::from(&settings.conduits[number]));
                    prop_assert!(branch.depth <= settings.detail.conduit_depth);
                }
                _ => {}
            }
            if let Some((parent, node)) = branch.parent {
                let parent = &bolt.branches()[parent];
                prop_assert!(parent.nodes.start < node && node < parent.nodes.end - 1);
                prop_assert_eq!((branch.source, branch.depth), (bolt.nodes()[node].position, parent.depth + 1));
                prop_assert!(branch.depth <= settings.shape.depth && branch.times[0] >= parent.times[0]);
            }
        }
    }

    #[test]
    fn forks_mirror_about_their_parent((settings, seed) in bolts()) {
        let bolt = struck(&settings, seed);
        for pair in bolt.branches().windows(2).filter(|pair| pair[1].role == Role::Mirror) {
            prop_assert_eq!(pair[0].parent, pair[1].parent);
            let parent = &bolt.branches()[pair[0].parent.unwrap().0];
            let axis = (parent.target - parent.source).normalize();
            let [one, other] = [&pair[0], &pair[1]].map(|branch| branch.target - branch.source);
            let rounding = 1e-5 * (pair[0].source.length() + one.length()) + 1e-12;
            prop_assert!((2.0 * one.project_onto(axis) - one).distance(other) <= rounding);
        }
    }

    #[test]
    fn the_budget_is_never_passed_and_nothing_is_allocated((settings, seed) in bolts(), age in 0.0..2.0_f32) {
        let mut bolt = Bolt::new(&settings);
        let mut ribbon = Ribbon::new(&bolt);
        let allocations = allocation_counter::measure(|| {
            bolt.strike(seed);
            bolt.move_ends(Vec3::ONE, Vec3::ZERO);
            ribbon.pose(&bolt, age, FROM_THE_FRONT);
            ribbon.pose_whole(&bolt, FROM_THE_FRONT);
        });
        prop_assert_eq!(allocations.count_total, 0);
        prop_assert!(bolt.branches().len() <= settings.detail.max_branches as usize);
        prop_assert!(ribbon.vertices().len() <= 2 * bolt.node_budget());
        prop_assert_eq!(ribbon.indices().len(), 6 * (bolt.nodes().len() - bolt.branches().len()));
    }

    #[test]
    fn sway_opens_no_gaps_and_the_ribbon_faces_the_eye((settings, seed) in bolts(), age in 0.0..2.0_f32) {
        let (bolt, eye) = (struck(&settings, seed), Vec3::new(3e4, 2e4, 5e4));
        let mut ribbon = Ribbon::new(&bolt);
        ribbon.pose(&bolt, bolt.grown_seconds() + age, eye);
        let place = |node: usize| ribbon.vertices()[2 * node].centre;
        for branch in bolt.branches() {
            prop_assert_eq!(place(branch.nodes.start), branch.parent.map_or(branch.source, |(_, node)| place(node)));
            prop_assert!(!branch.is_anchored() || place(branch.nodes.end - 1) == branch.target);
        }
        for vertex in ribbon.vertices() {
            prop_assert!(vertex.centre.is_finite() && (0.0..=1.0).contains(&vertex.brightness));
            let leaning = vertex.offset.dot((eye - vertex.centre).normalize()).abs();
            prop_assert!(leaning <= 0.01 * vertex.offset.length(), "{vertex:?}");
        }
    }

    #[test]
    fn no_second_holds_more_than_three_flashes(gaps in prop::collection::vec(0.0..0.3, 200)) {
        let (mut guard, mut now) = (FlashGuard::default(), 0.0);
        let times = gaps.iter().map(|gap| { now += gap; now });
        let flashes: Vec<f64> = times.filter(|&time| guard.allows(time)).collect();
        prop_assert!(flashes.len() > 20 && flashes.windows(4).all(|four| four[3] - four[0] > 1.0));
    }
}

#[test]
fn one_node_in_n_breaks_off_and_half_of_those_fork() {
    let mut settings = Settings::default();
    settings.shape.depth = 1;
    let count = |role| -> f64 {
        let in_bolt =
            |seed| struck(&settings, seed).branches().iter().filter(|branch| branch.role == role).count();
        (0..1000).map(in_bolt).sum::<usize>() as f64
    };
    assert!((count(Role::Tendril) / (1000.0 * 17.0) - 0.25).abs() < 0.015);
    assert!((count(Role::Mirror) / count(Role::Tendril) - 0.5).abs() < 0.03);
}

#[test]
fn a_branch_is_idle_then_grows_holds_and_fades() {
    let mut settings = Settings::default();
    (settings.motion.grow_seconds, settings.motion.hold_seconds, settings.motion.fade_seconds) =
        (1.0, 2.0, 4.0);
    let states = [-1.0, 0.5, 2.0, 6.0, 7.0].map(|age| struck(&settings, 1).branches()[0].state(age));
    assert_eq!(states, [State::Idle, State::Growing(0.5), State::Holding, State::Fading(0.25), State::Idle]);
}

#[test]
fn chain_lightning_reaches_every_conduit_whatever_the_odds() {
    let mut settings = stormbook::tuning::BOLT_PRESETS[1].tuning().lightning.clone();
    settings.shape.break_off_odds = 1000;
    assert!((0..100).all(|seed| struck(&settings, seed).conduits_reached() == settings.conduits.len()));
}

#[test]
fn a_moved_end_stretches_the_same_bolt() {
    let mut bolt = struck(&Settings::default(), 5);
    let (before, main) = (bolt.nodes().to_vec(), bolt.branches()[0].clone());
    bolt.move_ends(main.source, main.target + Vec3::X * 0.1);
    assert_eq!((bolt.nodes().len(), bolt.branches()[0].target), (before.len(), main.target + Vec3::X * 0.1));
    assert!(bolt.nodes().iter().zip(before).all(|(now, was)| now.position.distance(was.position) < 0.2));
}

#[test]
fn the_picture_is_clear_at_its_edges_even_when_source_equals_target() {
    for link in ["#seed=1", "#lightning.target.x=-1&lightning.target.y=10", "#lightning.shape.widthPercent=5"]
    {
        let files = files(&Tuning::from_link(link).unwrap());
        let mut reader = png::Decoder::new(std::io::Cursor::new(&files[1].bytes)).read_info().unwrap();
        let mut pixels = vec![0; 4 * 1024 * 1024];
        reader.next_frame(&mut pixels).unwrap();
        let alphas: Vec<u8> = pixels.into_iter().skip(3).step_by(4).collect();
        assert!(alphas[..1024].iter().chain(alphas.iter().step_by(1024)).all(|&alpha| alpha == 0), "{link}");
        assert!(alphas.iter().any(|&alpha| alpha > 30), "{link}");
    }
}

#[test]
fn a_new_conduit_never_lands_on_another() {
    let mut settings = Settings::default();
    (0..3).for_each(|_| settings.add_conduit());
    settings.conduits.remove(0);
    (0..10).for_each(|_| settings.add_conduit());
    for (index, one) in settings.conduits.iter().enumerate() {
        assert!(settings.conduits[..index].iter().all(|other| Vec3::from(one).distance(other.into()) > 0.6));
    }
}

#[test]
#[cfg(feature = "export")]
fn the_picture_of_a_wide_bolt_is_as_wide_as_the_bolt() {
    let link = "#lightning.shape.widthPercent=5&lightning.shape.depth=0&lightning.shape.jaggedness=0";
    let files = stormbook::export::lightning::files(&stormbook::Tuning::from_link(link).unwrap());
    let mut reader = png::Decoder::new(std::io::Cursor::new(&files[1].bytes)).read_info().unwrap();
    let mut pixels = vec![0; 4 * 1024 * 1024];
    reader.next_frame(&mut pixels).unwrap();
    let core = |row: &[u8]| row.as_chunks::<4>().0.iter().filter(|pixel| **pixel == [255; 4]).count();
    let widest = pixels.chunks(4 * 1024).map(core).max().unwrap();
    // The bolt is about 880 pixels long, so it is 44 wide. A row crosses its zigzags at a slant.
    assert!((44..60).contains(&widest), "{widest}");
}
