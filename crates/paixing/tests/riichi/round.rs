//! The state of a round: short scripts for each rule, and random play for what must always hold.

use std::collections::HashSet;

use paixing::{
    Explain,
    mahjong::{Face, Hand, Players, analysis::Holding},
    riichi::{Indicators, Rules, Yaku, round::*},
};
use rand::{
    SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_pcg::Pcg64;

fn faces(text: &str) -> Vec<Face> {
    text.parse::<Hand>().unwrap().faces().collect()
}

/// East 1 with a counter and a stick, and 9s as the indicator. A hand that is "" is hidden.
fn deal(hands: &[&str]) -> Deal {
    let players = Players::try_from(hands.len() as u8).unwrap();
    let hand = |seat: usize| {
        let tiles = faces(hands.get(seat).unwrap_or(&""));
        assert!(matches!(tiles.len(), 0 | 13));
        std::array::from_fn(|at| tiles.get(at).copied())
    };
    Deal {
        players,
        standing: Standing {
            honba: 1,
            sticks: 1,
            ..Standing::first([25_000; 4])
        },
        indicator: "9s".parse().unwrap(),
        hands: std::array::from_fn(hand),
    }
}

/// Plays a script, in which only the last step may be refused. A step is a seat and then: `+` to
/// draw, `-` to discard, `>` to do both, `c`, `p` or `m` to call with some tiles, `a` or `k` for a
/// closed or added kan, `n` for a north, `r` for riichi, `w` to win, `*` to turn an indicator, or
/// `=` to end in a draw.
fn play(deal: &Deal, rules: Rules, script: &str) -> Result<Round, Foul> {
    let (mut round, mut last) = (Round::new(deal, rules)?, Ok(()));
    for step in script.split_whitespace() {
        last.unwrap_or_else(|foul: Foul| panic!("before {step}: {foul}"));
        let seat = Seat::ALL[step[..1].parse::<usize>().unwrap()];
        let tiles = faces(&step[2..]);
        let from = round.active();
        let ura = Indicators::default();
        let tile = tiles.first().copied();
        let call = |call| Event::Call {
            seat,
            from,
            tile: round.offered_tile().unwrap(),
            call,
        };
        let event = match &step[1..2] {
            "+" => Event::Draw { seat, tile },
            "-" | ">" => {
                let is_drawn = &step[1..2] == ">";
                if is_drawn {
                    round.apply(Event::Draw { seat, tile }).unwrap();
                }
                Event::Discard {
                    seat,
                    tile: tiles[0],
                    is_drawn,
                }
            }
            "c" => call(Call::Chi([tiles[0], tiles[1]])),
            "p" => call(Call::Pon([tiles[0], tiles[1]])),
            "m" => call(Call::Kan([tiles[0]; 3])),
            "a" => Event::ClosedKan {
                seat,
                tiles: [tiles[0]; 4],
            },
            "k" => Event::AddedKan {
                seat,
                tile: tiles[0],
            },
            "n" => Event::North(seat),
            "r" => Event::Riichi(seat),
            "w" => Event::Win { seat, from, ura },
            "*" => Event::Indicator(tiles[0]),
            _ => Event::NoWinner(None),
        };
        let before = round.clone();
        last = round.apply(event);
        assert!(last.is_ok() || round == before, "a foul changes nothing");
    }
    last.map(|()| round)
}

fn outcome(hands: &[&str], rules: Rules, script: &str) -> Outcome {
    play(&deal(hands), rules, script)
        .unwrap()
        .outcome()
        .unwrap()
}

fn yaku(outcome: &Outcome) -> Vec<Yaku> {
    outcome.wins[0].value.unwrap().score.yaku().iter().collect()
}

/// Ready on 6s and 9s, with pinfu.
const PINFU: &str = "234567m345p2278s";
/// Ready on 3s alone, with no yaku.
const BARE: &str = "111567m345p24s99p";
const ORPHANS: &str = "19m19p19s1234566z";

#[test]
fn each_rule_refuses_its_foul() {
    let hidden = ["", "", "", ""];
    let (pinfu, bare) = ([PINFU, "", "", ""], [BARE, "", "", ""]);
    let four_kans = "0+ 0a1m 0+ 0a2m 0+ 0a3m 0>1z 1+ 1a4m 1+";
    let cases: &[(&[&str], &str, &str)] = &[
        (&hidden, "1+", "out-of-turn"),
        (&hidden, "0>1z 2+", "out-of-turn"),
        (&hidden, "0>1z 1p11z 1+", "out-of-turn"),
        (&hidden, "0>1z 1p11z 1w", "out-of-turn"),
        (&hidden, "0>9s 1>9s 2>9s 3+9s", "no-copy-left"),
        (&hidden, "0>0p 1+0p", "no-copy-left"),
        (&["", "", ""], "0+2m", "no-copy-left"),
        (&["", "", ""], "0>1z 3p11z", "empty-seat"),
        (&pinfu, "0+1z 0-2z", "not-held"),
        (&pinfu, "0+1z 0-0m", "not-held"),
        (&hidden, "0>1m 1c24m", "not-a-meld"),
        (&hidden, "0+ 0k1m", "not-a-meld"),
        (&hidden, "0>1m 2c23m", "bad-chi"),
        (&["", "", ""], "0>1p 1c23p", "bad-chi"),
        (&hidden, "0>1m 1c23m 1-1m", "swap-call"),
        (&hidden, "0>1m 1c23m 1-4m", "swap-call"),
        (&hidden, "0>1m 2p11m 2-1m", "swap-call"),
        (&pinfu, "0+1z 0r 0-2m", "riichi-not-ready"),
        (
            &["147m258p369s1234z", "", "", ""],
            "0+5z 0r",
            "riichi-not-ready",
        ),
        (
            &hidden,
            "0>1z 1p11z 1-2z 2>2z 3>3z 0>3z 1+ 1r",
            "riichi-with-open-meld",
        ),
        (&pinfu, "0+1z 0r 0-1z 1>2z 2>2z 3>2z 0+8m 0-2m", "in-riichi"),
        (&pinfu, "0+1z 0r 0-1z 1>2s 0p22s", "in-riichi"),
        (
            &["1112m345678p789s", "", "", ""],
            "0+1z 0r 0-1z 1>2z 2>2z 3>2z 0+1m 0a1m",
            "kan-changes-waits",
        ),
        (&hidden, &format!("{four_kans} 1a6m"), "fifth-kan"),
        (&hidden, &format!("{four_kans} 1-2z 2+"), "round-must-end"),
        (&hidden, "0>1z 1>1z 2>1z 3>1z 0+", "round-must-end"),
        (&hidden, "0+ 0n", "norths-with-four-players"),
        (&hidden, "0+ 0*1m", "indicator-not-due"),
        (&bare, "0+1m 0a1m 0+3s 0w", "indicator-missing"),
        (&pinfu, "0+1z 0w", "not-complete"),
        (&bare, "0>1z 1>3s 0w", "no-yaku"),
        (&pinfu, "0>9s 1>2z 2>2z 3>2z 0>3z 1>6s 0w", "furiten"),
        (&pinfu, "0>1z 1>9s 2>6s 0w", "furiten"),
        (
            &pinfu,
            "0+1z 0r 0-1z 1>9s 2>2z 3>2z 0>2z 1>6s 0w",
            "furiten",
        ),
        (&["", ORPHANS, "", ""], "0+ 0a7z 1w", "closed-kan-robbed"),
        (&hidden, "0>1z 1w 2w 3w", "too-many-ron"),
        (&hidden, "0>1z 1w 1+", "round-over"),
        (&hidden, "0>1z 1w 1w", "round-over"),
        (&pinfu, "0+1z 0=", "no-such-draw"),
    ];
    for &(hands, script, code) in cases {
        let refusal = play(&deal(hands), Rules::TENHOU, script).err();
        assert_eq!(refusal.map(|foul| foul.code()), Some(code), "{script}");
    }
    let mut poor = deal(&pinfu);
    poor.standing.scores[0] = 900;
    assert_eq!(
        play(&poor, Rules::TENHOU, "0+1z 0r"),
        Err(Foul::RiichiWithoutPoints)
    );
    assert!(play(&poor, Rules::M_LEAGUE, "0+1z 0r").is_ok());
}

#[test]
fn a_win_knows_how_it_came() {
    use Yaku::*;
    let pinfu = |script| yaku(&outcome(&[PINFU, "", "", ""], Rules::TENHOU, script));
    assert_eq!(pinfu("0+9s 0w"), [Tenhou]);
    assert_eq!(
        pinfu("0+1z 0r 0-1z 1>9s 0w"),
        [DoubleRiichi, Ippatsu, Pinfu]
    );
    assert_eq!(pinfu("0+1z 0r 0-1z 1p11z 1-9s 0w"), [DoubleRiichi, Pinfu]);
    // Letting a tile pass is furiten only until one's next discard.
    assert_eq!(pinfu("0>1z 1>9s 2>2z 3>2z 0>3z 1>9s 0w"), [Pinfu]);
    let robbed = "0>6s 1p66s 1-1z 2>2z 3>2z 0+1z 0r 0-1z 1+ 1k6s 0w";
    assert_eq!(
        play(&deal(&[PINFU, "", "", ""]), Rules::TENHOU, robbed),
        Err(Foul::Furiten)
    );
    let robbed = "0>1z 1>2z 2>2z 3>6s 1p66s 1-3z 2>3z 3>3z 0+1z 0r 0-1z 1+ 1k6s 0w";
    assert_eq!(pinfu(robbed), [Riichi, Ippatsu, Chankan, Pinfu, Tanyao]);
    let kan = outcome(&[BARE, "", "", ""], Rules::TENHOU, "0+1m 0a1m 0*1z 0+3s 0w");
    assert_eq!(yaku(&kan), [MenzenTsumo, Rinshan]);
    let orphans = outcome(&["", ORPHANS, "", ""], Rules::MAHJONG_SOUL, "0+ 0a7z 1w");
    assert_eq!(orphans.payments, Some([-32_300, 33_300, 0, 0]));
}

#[test]
fn an_open_kans_dora_counts_when_the_rules_say() {
    let dora = |rules| {
        let won = outcome(&["", BARE, "", ""], rules, "0>1m 1m1m 1*9m 1+3s 1w");
        won.wins[0].value.unwrap().score.dora().dora
    };
    assert_eq!((dora(Rules::TENHOU), dora(Rules::M_LEAGUE)), (0, 4));
}

#[test]
fn the_nearest_of_two_takes_the_counters_and_the_sticks() {
    let hands = [PINFU, "", "", "234567m345p3378s"];
    // The riichi that is won on costs no stick.
    let both = outcome(&hands, Rules::TENHOU, "0>1z 1+ 1r 1-9s 0w 3w");
    assert_eq!(both.payments, Some([1500, -2800, 0, 2300]));
    let next = both.next.unwrap();
    assert_eq!(
        (next.id(), next.sticks, next.scores[1]),
        ("E1-2".into(), 0, 22_200)
    );
    let one = outcome(&hands, Rules::TENHOU, "0>1z 1>9s 3w").next.unwrap();
    assert_eq!((one.id(), one.dealer.index()), ("E2".into(), 1));
}

#[test]
fn feeding_the_last_dragon_is_liable() {
    let hands = ["", "1112556677z999m", "", ""];
    let fed = "0>5z 1p55z 1-9m 2>6z 1p66z 1-9m 2>7z 1p77z 1-9m";
    let paid = |rules, end| {
        outcome(&hands, rules, &format!("{fed} {end}"))
            .payments
            .unwrap()
    };
    let (ron, tsumo) = ("2>1m 3>2z 1w", "2>1m 3>1m 0>1m 1+2z 1w");
    // The hand is all honours too.
    assert_eq!(paid(Rules::TENHOU, ron), [0, 65_300, -32_300, -32_000]);
    assert_eq!(paid(Rules::TENHOU, tsumo), [0, 65_300, -64_300, 0]);
    assert_eq!(
        paid(Rules::MAHJONG_SOUL, ron),
        [0, 65_300, -16_300, -48_000]
    );
    assert_eq!(
        paid(Rules::MAHJONG_SOUL, tsumo),
        [-16_000, 65_300, -40_300, -8000]
    );
}

#[test]
fn three_players_set_norths_aside_and_lose_a_share() {
    let won = outcome(
        &["", "234567p345s2278s", ""],
        Rules::TENHOU,
        "0>1z 1+4z 1n 1+6s 1w",
    );
    assert_eq!(won.wins[0].value.unwrap().score.dora().norths, 1);
    assert_eq!(won.payments, Some([-4100, 7200, -2100, 0]));
}

#[test]
fn each_abortive_draw_keeps_the_dealer() {
    let riichi = "0+ 0r 0-1m 1+ 1r 1-2m 2+ 2r 2-3m 3+ 3r 3-4m 0=";
    for (script, kind, sticks) in [
        ("0+ 0=", DrawKind::NineTerminals, 1),
        ("0>1z 1>1z 2>1z 3>1z 0=", DrawKind::FourWinds, 1),
        (riichi, DrawKind::FourRiichi, 5),
        (
            "0+ 0a1m 0+ 0a2m 0+ 0a3m 0>1z 1+ 1a4m 1>2z 0=",
            DrawKind::FourKans,
            1,
        ),
        ("0+ 0r 0-1m 0=", DrawKind::TripleRon, 1),
    ] {
        let drawn = outcome(&["", "", "", ""], Rules::TENHOU, script);
        let next = drawn.next.unwrap();
        assert_eq!(
            (drawn.draw, next.id(), next.sticks),
            (Some(kind), "E1-2".into(), sticks)
        );
        assert!(play(&deal(&["", "", "", ""]), Rules::M_LEAGUE, script).is_err());
    }
}

#[test]
fn the_wall_runs_out() {
    // Seat 1 discards these, and the others the simples in order.
    let script = |orphans: &str| {
        let mut orphans = faces(orphans).into_iter();
        let mut simples = faces("222233334444666677778888m");
        simples.extend(faces("222233334444666677778888p2222333344446666s"));
        let step = |turn: usize| {
            let tile = if turn % 4 == 1 {
                orphans.next()
            } else {
                simples.pop()
            };
            format!("{}>{} ", turn % 4, tile.unwrap())
        };
        String::from_iter((0..70).map(step))
    };
    let hidden = deal(&["", "", "", ""]);
    let only_orphans = script("1111222233334444z11m");
    let must_end = |kind| Err(Foul::MustEnd(kind));
    assert_eq!(
        play(&hidden, Rules::TENHOU, &format!("{only_orphans} 2+")),
        must_end(DrawKind::NagashiMangan)
    );
    assert_eq!(
        play(&hidden, Rules::M_LEAGUE, &format!("{only_orphans} 2p44z")),
        must_end(DrawKind::Exhaustive)
    );
    let nagashi = outcome(
        &["", "", "", ""],
        Rules::TENHOU,
        &format!("{only_orphans} 0="),
    );
    assert_eq!(nagashi.payments, Some([-4000, 8000, -2000, -2000]));

    let mut round = play(&hidden, Rules::M_LEAGUE, &format!("{only_orphans} 0=")).unwrap();
    assert_eq!(round.outcome().unwrap().payments, None);
    assert_eq!(
        round.reveal(Seat::ALL[0], &faces("1111z")),
        Err(Foul::OtherHand)
    );
    round
        .reveal(Seat::ALL[0], &faces("1599m1599p15s567z"))
        .unwrap();
    assert_eq!(
        round.player(Seat::ALL[0]).waits().map(|waits| waits.len()),
        Some(0)
    );
}

/// Plays a round with random choices that lean towards winning, shows `watch` each state but
/// the last, and gives its end.
pub fn random_round(rng: &mut Pcg64, players: Players, mut watch: impl FnMut(&Round)) -> Round {
    let mut wall = Vec::from_iter(players.tiles().iter().map(Face::from));
    for five in ["0p", "0s"].map(|five| five.parse::<Face>().unwrap()) {
        *wall
            .iter_mut()
            .find(|face| face.tile() == five.tile())
            .unwrap() = five;
    }
    wall.shuffle(rng);
    let mut deal = deal(&vec![""; players as usize]);
    deal.indicator = wall.pop().unwrap();
    deal.hands[..players as usize].fill_with(|| std::array::from_fn(|_| wall.pop()));
    let mut round = Round::new(&deal, Rules::TENHOU).unwrap();
    while !round.is_over() {
        watch(&round);
        let indicator = Event::Indicator(*wall.last().unwrap());
        if round.apply(indicator).is_ok() {
            wall.pop();
        }
        let mut choices = Vec::from_iter(round.seats().flat_map(|seat| round.choices(seat)));
        let tile = wall.last().copied();
        choices.extend(round.seats().map(|seat| Event::Draw { seat, tile }));
        choices.push(Event::NoWinner(None));
        choices.retain(|&event| round.check(event).is_ok());
        let weight = |event: &Event| match *event {
            Event::Win { .. } | Event::Riichi(_) => 1e4,
            Event::Discard { seat, tile, .. } => {
                let left = round.player(seat).hand().unwrap().without(tile).unwrap();
                let holding = Holding::new(left.concealed(), players);
                30_f64.powi(-i32::from(holding.unwrap().shanten()))
            }
            Event::Call { .. } => 0.2,
            _ => 1.0,
        };
        let event = *choices
            .choose_weighted(rng, weight)
            .expect("some event is always legal");
        round.apply(event).unwrap();
        if let Event::Draw { .. } = event {
            wall.pop();
        }
    }
    round
}

#[test]
fn random_play_always_ends_and_keeps_the_points() {
    let (mut rng, mut ends) = (Pcg64::seed_from_u64(1), HashSet::new());
    for players in [Players::Three, Players::Four].repeat(100) {
        let round = random_round(&mut rng, players, |_| {});
        let outcome = round.outcome().unwrap();
        let next = outcome.next.unwrap();
        assert_eq!(
            next.scores.iter().sum::<i32>() + 1000 * i32::from(next.sticks),
            101_000
        );
        if let (Some(ready), Some(DrawKind::Exhaustive)) = (outcome.ready, outcome.draw) {
            let count = ready.iter().filter(|&&ready| ready).count();
            let gains: i32 = outcome
                .payments
                .unwrap()
                .map(|paid| paid.max(0))
                .iter()
                .sum();
            let is_split = (1..players as usize).contains(&count);
            assert_eq!(gains, i32::from(is_split) * 1000 * (players as i32 - 1));
            assert_eq!(
                (round.wall(), next.dealer.index()),
                (0, usize::from(!ready[0]))
            );
        }
        ends.insert((players, outcome.draw));
    }
    assert!(ends.contains(&(Players::Four, Some(DrawKind::Exhaustive))));
    assert!(ends.contains(&(Players::Three, None)) && ends.contains(&(Players::Four, None)));
}
