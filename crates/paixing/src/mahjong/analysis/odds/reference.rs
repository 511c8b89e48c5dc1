//! Checks the search's values against the same recurrence on real tiles, with nothing merged and no
//! exchange left out. Merging two hands that differ, or cutting off one that counts, shows here.

use std::{collections::HashMap, iter::zip};

use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;

use super::{
    Odds, Rate,
    breadth::Breadth,
    limits::Way,
    plan::{Plan, Start},
    route, search,
};
use crate::{
    control::Control,
    mahjong::{Players, Position, Tile, Tiles, analysis::Holding},
};

const DRAWS: usize = 12;

/// The chance of a win after each draw.
type Values = [f64; DRAWS];

/// Whether a hand that accepts so many tiles may use a detour to lose a step.
fn steps_back(shanten: i8, accepted: u8, is_start: bool) -> bool {
    let most: &[u8] = if is_start { &[8, 16, 24] } else { &[2, 2] };
    most.get(shanten as usize) >= Some(&accepted)
}

struct Reference {
    unseen: usize,
    known: HashMap<(Position, u8), Values>,
}

impl Reference {
    fn value(&mut self, position: &Position, detours: u8) -> Values {
        if let Some(&known) = self.known.get(&(*position, detours)) {
            return known;
        }
        let values = self.work_out(position, detours, false);
        self.known.insert((*position, detours), values);
        values
    }

    fn work_out(&mut self, position: &Position, detours: u8, is_start: bool) -> Values {
        let (now, wall) = (
            Holding::of(position).unwrap().acceptance(),
            position.unseen(),
        );
        let accepted = now.kinds.copies_in(wall);
        let steps_back = steps_back(now.shanten, accepted, is_start);
        let mut draws = Vec::new();
        for (tile, copies) in wall.kinds() {
            let is_accepted = now.kinds.contains(tile);
            let mut best = [f64::from(is_accepted && now.shanten == 0); DRAWS];
            if best[0] == 0.0 && (is_accepted || detours > 0) {
                let drawn = position.holding(&Tiles::EMPTY.with(tile).unwrap()).unwrap();
                for (discard, after) in Holding::of(&drawn).unwrap().discards() {
                    if let Some(left) = detours.checked_sub(u8::from(after.shanten >= now.shanten))
                        && after.shanten <= now.shanten + i8::from(steps_back)
                    {
                        let values = self.value(&drawn.discarding(discard).unwrap(), left);
                        zip(&mut best, values).for_each(|(best, value)| *best = value.max(*best));
                    }
                }
            }
            draws.push((f64::from(copies), is_accepted, best));
        }

        let (mut values, accepted) = ([0.0; DRAWS], f64::from(accepted));
        for turn in (1..DRAWS).rev() {
            let per_accepted = 1.0 / ((self.unseen - turn) as f64).max(accepted);
            let per_other =
                (1.0 - accepted * per_accepted) / (wall.len() as f64 - accepted).max(1.0);
            let gains = draws.iter().map(|&(copies, is_accepted, best)| {
                let gain = copies * (best[turn] - values[turn]);
                if is_accepted {
                    gain * per_accepted
                } else {
                    gain.max(0.0) * per_other
                }
            });
            values[turn - 1] = values[turn] + gains.sum::<f64>();
        }
        values
    }
}

/// Compares the values of a hand of 3k+1 tiles, when only so many random kinds are left in the wall.
fn compare(hand: &str, players: Players, kinds: usize, detours: u8) {
    let position = Position::empty(players)
        .with_hand(&hand.parse().unwrap())
        .unwrap();
    let hand = Holding::of(&position).unwrap();
    let mut gone: Vec<Tile> = position.unseen().kinds().map(|(tile, _)| tile).collect();
    gone.shuffle(&mut Pcg64::seed_from_u64(hand.acceptance().kinds.bits()));
    // The accepted kinds are left, and some near the hand, so that there is something to play for.
    gone.sort_by_key(|&tile| !hand.acceptance().kinds.contains(tile));
    let is_near = |tile: &Tile| {
        hand.held
            .iter()
            .any(|held| held.index().abs_diff(tile.index()) < 3)
    };
    gone[kinds * 2 / 3..].sort_by_key(|tile| !is_near(tile));
    let seen = position
        .unseen()
        .iter()
        .filter(|tile| gone[kinds..].contains(tile));
    let position = position.seeing(&Tiles::from_tiles(seen).unwrap()).unwrap();
    compare_winnable(&position, detours);
}

fn compare_winnable(position: &Position, detours: u8) {
    assert!(
        compare_at(position, detours) > 0.0,
        "{position:?} cannot win"
    );
}

/// Compares the values of a position, and gives its chance of winning.
fn compare_at(position: &Position, detours: u8) -> f64 {
    let hand = Holding::of(position).unwrap();
    let (unseen, control) = (position.unseen(), &mut Control::new());
    let search = &mut Plan::new(&hand, unseen, &[], DRAWS as u32, control).search;
    let suits =
        route::stocks(&hand, unseen, None).map(|stock| search.direct.hands.suits.find(stock));
    let nearest = search.direct.hands.nearest(suits);
    // As in a plan, each round finds the tables as the last one left them.
    let mut node = search.direct.node(suits, &nearest, false).unwrap();
    for detours in 1..=detours {
        let stand = search.stand(suits, nearest, detours, Breadth::Full, true);
        assert_eq!(
            stand.steps_back,
            steps_back(hand.shanten(), stand.accepted, true)
        );
        node = search.add(&stand).unwrap().node;
    }

    let mut reference = Reference {
        unseen: unseen.len(),
        known: HashMap::new(),
    };
    let expected = reference.work_out(position, detours, true);
    for (ours, expected) in zip(search.direct.graph.values(node), expected) {
        assert!(
            (ours - expected).abs() < 1e-12,
            "{position:?}: {ours} against {expected}"
        );
    }
    expected[0]
}

#[test]
fn short_hands_on_a_whole_wall_have_the_values_of_the_plain_recurrence() {
    for hand in [
        "1m",
        "13m11z",
        "1129p",
        "4456s",
        "2234m789s",
        "3455p [444p]",
        "79p1z1s [888p] [111z]",
    ] {
        compare(hand, Players::Four, 30, 1);
    }
    compare("119m2p", Players::Three, 27, 1);
}

#[test]
fn hands_of_each_form_have_the_values_of_the_plain_recurrence() {
    for hand in [
        "456678m23357p55s",
        "1133m2255p79s123z",
        "111122m333p5566s",
        "119m19p1s1234556z",
        "1112345678889p",
        "135m55p12z",
        "112233m455p1299s",
        "1122m446p1188s12z",
        "12m456p34468s113z",
    ] {
        compare(hand, Players::Four, 14, 1);
    }
}

#[test]
fn two_detours_have_the_values_of_the_plain_recurrence() {
    for (hand, kinds) in [
        ("1z", 30),
        ("12m11z", 14),
        ("123m57p11s", 8),
        ("13m79p117z", 12),
        ("46s27z [555s]", 12),
    ] {
        compare(hand, Players::Four, kinds, 2);
    }
}

/// A position with these tiles held, and all the others seen but those of the `wall`.
fn facing(held: &Tiles, wall: &Tiles) -> Position {
    let position = Position::default().holding(held).unwrap();
    position.seeing(&position.unseen().less(wall)).unwrap()
}

/// Two `6m` would force the hand into a dead end, unless it could first break up the triplet.
#[test]
fn a_spare_copy_must_go_before_its_set_can_be_broken_up() {
    let wall = "3334446667777999m44666z".parse().unwrap();
    compare_winnable(&facing(&"113469m4455556z".parse().unwrap(), &wall), 0);
}

#[test]
fn hands_whose_suits_move_alike_are_still_told_apart() {
    for (held, wall) in [
        // The suits differ in the tiles that they lack and the wall does not have.
        ("226m588p19s77z", "224444m444488p8888999s"),
        // The hands differ in the blocks that their suits have yet to make.
        ("13499m69999p26s5z", "111334m66p11222s444z"),
        // One hand has yet to discard.
        ("19p1s2446666z", "222277778888p3333s222z"),
    ] {
        let [held, wall] = [held, wall].map(|tiles| tiles.parse().unwrap());
        compare_winnable(&facing(&held, &wall), 0);
    }
}

#[test]
fn a_detour_may_turn_to_seven_pairs_from_a_step_further() {
    let [held, wall] =
        ["113445579p3346z", "1111m55777999p6666s"].map(|tiles| tiles.parse().unwrap());
    compare_winnable(&facing(&held, &wall), 1);
}

/// No block of the regular form has room for a lone tile, and none of its waits is left.
#[test]
fn a_detour_may_turn_to_thirteen_orphans_from_a_step_further() {
    let [held, wall] =
        ["1289m1289p11234z", "11119999s555566667777z"].map(|tiles| tiles.parse().unwrap());
    compare_winnable(&facing(&held, &wall), 1);
}

#[test]
fn detours_that_pay_only_later_are_tried() {
    for (wall, detours) in [
        // The one way to win is to break up `13m`, which loses a step.
        ("2222p222255556666777788s", 1),
        // A lone tile is taken in, and the second detour builds on it.
        ("22m22p225555666677778888s44445555z", 2),
    ] {
        let [held, wall] = ["13m13p13s1123z", wall].map(|tiles| tiles.parse().unwrap());
        compare_winnable(&facing(&held, &wall), detours);
    }
}

/// The walls are thin, so that many waits are dead and odd exchanges pay.
#[test]
fn random_hands_have_the_values_of_the_plain_recurrence() {
    let rng = &mut Pcg64::seed_from_u64(2019);
    let sorts: [fn(&Tile) -> bool; 4] = [
        |tile| tile.index() < 18,
        |tile| tile.index() % 9 < 5,
        |tile| tile.index() < 9 || tile.index() >= 30,
        |tile| tile.is_orphan(),
    ];
    for (hands, held, kinds, detours) in [
        (80, 13, 18, 0),
        (24, 13, 8, 1),
        (24, 7, 10, 1),
        (8, 7, 7, 2),
    ] {
        for is_of_sort in sorts.iter().cycle().take(hands) {
            let mut tiles = Vec::from_iter(Players::Four.tiles().iter().filter(is_of_sort));
            tiles.shuffle(rng);
            let (held, rest) = tiles.split_at(held);
            let mut left = Vec::from_iter(Tile::ALL.into_iter().filter(is_of_sort));
            left.shuffle(rng);
            left.truncate(kinds);
            let wall = rest.iter().copied().filter(|tile| left.contains(tile));
            let held = Tiles::from_tiles(held.iter().copied()).unwrap();
            let position = facing(&held, &Tiles::from_tiles(wall).unwrap());
            compare_at(&position, detours);
        }
    }
}

/// The chance of winning after each discard, if a second detour is searched in one of these ways,
/// each within so many bytes.
fn wins(ways: &[(Breadth, usize)], detours: u32) -> Vec<f64> {
    let position = Position::default()
        .holding(&"1357m24p99s".parse().unwrap())
        .unwrap();
    let hand = Holding::of(&position).unwrap();
    let ways = Vec::from_iter(ways.iter().map(|&(breadth, most_bytes)| Way {
        breadth,
        bytes_a_position: 0,
        most_bytes,
    }));
    let (starts, odds) = (
        Start::all(&hand, &hand.discards()),
        Odds {
            draws: 12,
            detours: Some(detours),
            rate: Rate::Keep,
        },
    );
    let mut wins = Vec::new();
    let keep =
        |plan: &mut Plan| wins.extend(plan.plays.iter().flatten().map(|play| play.chances.win));
    search(
        &hand,
        position.unseen(),
        &starts,
        odds,
        &ways,
        &mut Control::new(),
        keep,
    )
    .unwrap();
    wins
}

#[test]
fn a_second_detour_that_does_not_fit_is_searched_more_narrowly() {
    let with_room = |breadth| wins(&[(breadth, usize::MAX)], 2);
    let [full, screened, greedy] =
        [Breadth::Full, Breadth::Screened, Breadth::Greedy].map(with_room);
    let cramped = [(Breadth::Full, 1000), (Breadth::Screened, usize::MAX)];
    assert_eq!(wins(&cramped, 2), screened);
    assert_ne!(screened, full);
    for (at, one) in wins(&[], 1).into_iter().enumerate() {
        let part = |two: &[f64]| (two[at] - one) / (full[at] - one);
        assert!(
            part(&screened) > 0.8 && part(&greedy) > 0.0,
            "{one} {full:?} {screened:?} {greedy:?}"
        );
    }
}
