//! Each rule that spares the search some work, against the plain minimax.

use paixing::doudizhu::{
    Claim, Position, Seat,
    endgame::{Solver, Wanted, internals::Shortcuts},
};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::{deal::Dealer, minimax::winning_plays, position, solve};

/// Checks all that is concluded of `position` without search, and says whether a race is won.
fn check(position: &Position, name: &str) -> bool {
    let (shortcuts, (we_win, winning)) = (Shortcuts::of(position), winning_plays(position));
    let landlord_wins = we_win == position.is_ours(position.landlord().unwrap_or(Seat::FIRST));
    let mover_wins = we_win == position.is_ours(position.mover().unwrap());
    assert!(
        !shortcuts.wins_race[usize::from(!landlord_wins)],
        "{name}: {position:?}"
    );
    assert!(mover_wins || !shortcuts.runs_out, "{name}: {position:?}");
    let is_kept = |turn: &Option<_>| turn.is_none_or(|play| shortcuts.undominated.contains(&play));
    assert!(
        winning.is_empty() || winning.iter().any(is_kept),
        "{name}: {position:?}"
    );
    shortcuts.wins_race.contains(&true)
}

/// Each line is a condition of a rule, and a position that is misjudged without it: the hands, the
/// landlord, the play to beat with its seat, and any change to the standard rules.
fn check_traps(traps: &str) {
    for line in traps.lines().filter(|line| !line.trim().is_empty()) {
        let [name, hands, landlord, after, changes] =
            Vec::from_iter(line.split('|').map(str::trim))[..]
        else {
            panic!("{line}");
        };
        let hands = Vec::from_iter(hands.split('/').map(|hand| hand.parse().unwrap()));
        let rules = format!("standard {changes}").parse().unwrap();
        let mut position = Position::new(&hands, landlord.parse().ok(), rules).unwrap();
        if let Some((play, seat)) = after.split_once(" by ") {
            position = position
                .after(play.parse::<Claim>().unwrap(), seat.parse().ok())
                .unwrap();
        }
        check(&position, name);
    }
}

#[test]
fn no_needed_play_is_dominated() {
    check_traps(
        "
        a triple beside a plane is not compared | 777999TTTJJJQQQ/333444555688TKKK | | 666 by 2 |
        nor are both jokers                     | 5999TTTKKKBR/33344466662 | | 8887 by 2 | -rocket
        nor is a chain                          | 69TJQK/T        |   |           |
        the replies must be the same            | 35/4            |   |           |
        the partner must not hold one between   | 578R/478/8B     | 3 |           |
        the lower set must be loose             | TJQKAA22/JKKK2  |   | 99 by 2   |
        and must beat the table                 | 88JQ/788        |   | J by 2    |
        the kept kicker must be loose           | 34567999J/2     |   | 8883 by 2 |
        a low kicker may have to feed a partner | 379KKK/4/A      | 3 | 7778 by 3 |
        a kicker may be a part of a set         | 557899TJKKK/2   |   | 8883 by 2 |
        a set that is played is not kept        | 4TTTTJ/R        |   |           | -bomb
        a single cannot replace half of a pair  | 899JJJ/88       |   | TTTQQ by 2 |

        kickers may have to differ | 5555QKK/6789T | | J by 2 | -repeated-kickers -bomb -pair -triple -triple-single -triple-pair
        wings may not be a triple  | 34999TTTJJJQQQ2222/KK | | AAAA55 by 2 | -bomb -plane -triple -triple-single -triple-pair
        a four carries no single   | 45555222/66 | | AAA3 by 2 | -bomb -triple
        ",
    );
}

#[test]
fn no_lost_hand_runs_out() {
    check_traps(
        "
        sets must be plays                  | TTTQ/KR           |   |         | -triple -triple-single
        triples must carry kickers          | 69QQQ/888QAA      |   |         | -triple-single
        fours must carry kickers            | 89TJJJJ/9Q22      |   |         | -four-singles -four-pairs
        only one weak triple can be last    | 55566777/44888    |   |         |
        a weak chain takes the last play    | 888999T/TTTJJJ/7  | 1 |         |
        a bomb sheds four cards             | 5ABR/6666/89JK    | 2 |         |
        a bomb can be shed however low      | 5555JJABR/9999    |   | 77 by 2 |
        a lower bomb answers none           | 9JJJJ/TTTKBR/9K   | 1 |         |
        a pair that is led lets two go      | 66899/8889T/77    | 1 |         |
        the play just made can be followed  | 78TJQA/T          |   |         |
        the rocket is counted once          | 9TTJJBR/QQQKKK/99 | 1 |         |
        a top pair is counted once          | 33557722/KKAAA    |   |         |
        ",
    );
}

#[test]
fn no_exposed_play_is_overcounted() {
    check_traps(
        "
        a triple carries a set              | 44478/69        |   | |
        a four carries two                  | 333348Q/2       |   | |
        a straight is not exposed           | 9TJQK/JJK       |   | |
        nor is a pair chain                 | 445566/66       |   | |
        a pair may be split above the floor | 6679T2B/67QQR   |   | |

        a farmer shields with a single      | 9J2/58KA/Q                | 3 | |
        with a bomb                         | 3499/55556678TJ/K         | 3 | |
        with a pair, and is overtaken       | 337788TTT/4466699JJAA/AA2 | 3 | |
        by a chain                          | 34789TJ/44556782/K        | 3 | |
        by the rocket                       | 68KK/A/9BR                | 2 | |
        a leader is not shut out            | 9/79T/333BR               | 3 | |
        ",
    );
}

#[test]
fn no_lost_race_is_won() {
    check_traps(
        "
        sets must be plays                    | 7888JQ/558TR           | | | -triple -triple-single
        pairs that are let go give no slack   | 6TTQ/69AA              | | |
        pairs that are counted need an answer | 99TJK/QQ               | | |
        each opening is spent                 | 678JB/9TTTJ            | | |
        so is each cover                      | TQ/TJQKA               | | |
        a play may be bombed                  | 7JJ/49BR               | | |
        or passed                             | 567JQQ/359K            | | |
        or followed by any card               | 47J/578JB              | | |
        only one chain may be weak            | 334455667782/4567789KB | | | -pair-chain
        ",
    );
}

#[test]
fn a_result_does_not_carry_over_to_a_shorter_chain() {
    let mut solver = Solver::default();
    let wins = ["345678", "34567"].map(|after| {
        solve(
            &mut solver,
            &position("456789/789TJ", None, after),
            Wanted::OnePlay,
        )
        .wins
    });
    assert_eq!(wins, [true, false]);
}

fn check_random(seeds: std::ops::Range<u64>) {
    let (mut positions, mut races) = (0, 0);
    for seed in seeds {
        let mut dealer = Dealer::new(Pcg64::seed_from_u64(seed));
        for _ in 0..100 {
            let position =
                dealer.position(&[&[7, 7], &[10, 4], &[2, 6, 6], &[4, 5, 5], &[8, 3, 3]]);
            positions += 1;
            races += u32::from(check(&position, "at random"));
        }
    }
    assert!(races > positions / 10);
}

#[test]
fn random_positions_agree() {
    check_random(0..100);
}

#[test]
#[ignore = "takes a minute"]
fn sweep() {
    check_random(100..10_000);
}
