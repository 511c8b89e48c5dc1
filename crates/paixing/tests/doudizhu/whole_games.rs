//! Deals, bids, scores and views.

use paixing::{
    Explain,
    doudizhu::{
        Bids, CardIds, CardPlay, Cards, Claim, Deal, Game, GameError, Hidden, Move, Phase, Present,
        Preset, Role, Rules, Seat, Spring, View,
    },
};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;

use crate::cards;

fn deal(hands: [&str; 3], kitty: Option<&str>) -> Result<Deal, GameError> {
    let kitty = kitty.map(|kitty| kitty.parse().unwrap());
    Deal::new(hands.map(|hand| hand.parse().unwrap()), kitty)
}

fn claims(turns: &str) -> impl Iterator<Item = Claim> {
    turns.split_whitespace().map(|turn| turn.parse().unwrap())
}

/// Each state of some games of random moves, under each preset.
fn for_each_state(games: u64, mut visit: impl FnMut(&Game)) {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    for (seed, preset) in (0..games).zip(Preset::ALL.into_iter().cycle()) {
        let landlord = Seat::ALL[seed as usize % 3];
        let mut game =
            Game::without_bids(Deal::seeded(seed), landlord, Rules::new(preset)).unwrap();
        while let Some(view) = game.mover_view() {
            visit(&game);
            game.try_play(*view.legal_moves().choose(&mut rng).unwrap())
                .unwrap();
        }
    }
}

#[test]
fn a_seed_keeps_its_deal() {
    let deal = Deal::seeded(7);
    let hands = Seat::ALL.map(|seat| deal.hand(seat).cards().to_string());
    assert_eq!(
        hands,
        [
            "4567789TTJQKKAA2B",
            "333455567899TQQK2",
            "4466789TJJJQKA22R"
        ]
    );
    assert_eq!(Vec::from_iter(deal.kitty().unwrap().iter()), [0, 21, 46]);
}

#[test]
fn every_card_is_as_likely_in_the_kitty() {
    let mut counts = [0; 54];
    for seed in 0..18_000 {
        for id in Deal::seeded(seed).kitty().unwrap().iter() {
            counts[usize::from(id)] += 1;
        }
    }
    // The mean is 1000, and the standard deviation 31.
    assert!(
        counts.iter().all(|count| (870..1130).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn the_highest_bid_takes_the_kitty() {
    for (bids, phase, landlord) in [
        (&[][..], Phase::Bidding, None),
        (&[1, 2], Phase::Bidding, None),
        (&[3], Phase::Playing, Some(Seat::SECOND)),
        (&[1, 2, 0], Phase::Playing, Some(Seat::THIRD)),
        (&[0, 0, 1], Phase::Playing, Some(Seat::FIRST)),
        (&[0, 0, 0], Phase::Void, None),
    ] {
        let mut game = Game::new(Deal::seeded(1), Seat::SECOND, Rules::STANDARD);
        bids.iter().for_each(|&bid| game.try_bid(bid).unwrap());
        assert_eq!((game.phase(), game.landlord()), (phase, landlord));
        let size = |seat| if Some(seat) == landlord { 20 } else { 17 };
        assert_eq!(
            Seat::ALL.map(|seat| game.hand(seat).len()),
            Seat::ALL.map(size)
        );
    }
    for (bids, code) in [
        (&[4][..], "bad-bid"),
        (&[259], "bad-bid"),
        (&[2, 2], "bad-bid"),
        (&[2, 0, 1], "bad-bid"),
        (&[3, 0], "bidding-over"),
        (&[0, 0, 0, 1], "bidding-over"),
    ] {
        assert_eq!(Bids::new(bids.iter().copied()).unwrap_err().code(), code);
    }
}

#[test]
fn bombs_and_springs_double_the_stake() {
    let runs_out = [
        "3456789TJQKA222BR",
        "33344455566677788",
        "8999TTTJJJQQQKKKA",
    ];
    let is_stopped = [
        "8999TTTJJJQQQKKKA",
        "3456789TJQKA222BR",
        "33344455566677788",
    ];
    for (hands, turns, spring, points) in [
        (
            runs_out,
            "3456789TJQKA pass pass 2222 pass pass BR pass pass AA",
            Some(Spring::Spring),
            [32, -16, -16],
        ),
        (
            runs_out,
            "A pass pass 3456789TJQKA pass pass 2222 pass pass A pass pass BR",
            Some(Spring::Spring),
            [32, -16, -16],
        ),
        (
            runs_out,
            "3456789TJQKA pass pass AA pass pass 2 pass pass 222 pass pass B pass pass R",
            Some(Spring::Spring),
            [8, -4, -4],
        ),
        (
            is_stopped,
            "2 BR pass pass 3456789TJQKA pass pass 222",
            Some(Spring::Reverse),
            [-16, 8, 8],
        ),
        (
            is_stopped,
            "8 pass pass 2 BR pass pass 3456789TJQKA pass pass 222",
            None,
            [-8, 4, 4],
        ),
        (
            runs_out,
            "3 4 pass BR pass pass 456789TJQKA pass pass 2222 pass pass AA",
            None,
            [16, -8, -8],
        ),
    ] {
        let mut game = Game::new(deal(hands, None).unwrap(), Seat::FIRST, Rules::STANDARD);
        [2, 0, 0]
            .into_iter()
            .for_each(|bid| game.try_bid(bid).unwrap());
        for claim in claims(turns) {
            assert_eq!(game.score(), None);
            game.try_claim(claim).unwrap();
        }
        let score = game.score().unwrap();
        assert_eq!(
            (score.spring, Seat::ALL.map(|seat| score.points(seat))),
            (spring, points)
        );
    }
}

#[test]
fn what_is_refused_changes_nothing() {
    let mut game = Game::new(Deal::seeded(7), Seat::FIRST, Rules::STANDARD);
    assert_eq!(
        game.try_play(Move::Pass).unwrap_err().code(),
        "still-bidding"
    );
    for_each_state(20, |game| {
        let (mover, mut copy) = (game.mover().unwrap(), game.clone());
        // The next seat may hold the same ranks, but never the same ids.
        let foreign = game.hand_ids(mover.next()).iter().take(1).map(u64::from);
        let foreign = CardIds::new(foreign).unwrap();
        assert_eq!(copy.try_ids(foreign).unwrap_err().code(), "not-held");
        assert!(copy.try_claim(cards("35").into()).is_err());
        assert_eq!(copy.try_bid(3).unwrap_err().code(), "bidding-over");
        assert_eq!(&copy, game);
    });
}

#[test]
fn the_very_ids_that_are_played_leave_the_hand() {
    let mut game = Game::without_bids(Deal::seeded(7), Seat::FIRST, Rules::STANDARD).unwrap();
    let held = game.hand_ids(Seat::FIRST);
    let mut neighbours = held.iter().zip(held.iter().skip(1));
    let (_, higher) = neighbours.find(|(low, high)| low / 4 == high / 4).unwrap();
    let played = CardIds::new([higher.into()]).unwrap();
    game.try_ids(played).unwrap();
    assert_eq!(
        (game.hand_ids(Seat::FIRST), game.turn_ids()),
        (held.except(played), &[played][..])
    );
}

#[test]
fn a_deal_is_one_deck() {
    let [first, second, third] = [
        "3456789TJQKA222BR",
        "33344455566677788",
        "8999TTTJJJQQQKKKA",
    ];
    let with_kitty = "3456789TJQKAAA2222BR";
    assert_eq!(
        deal([first, second, third], None)
            .unwrap()
            .kitty()
            .unwrap()
            .cards(),
        cards("AA2")
    );
    let known = deal([second, with_kitty, third], Some("34R")).unwrap();
    assert_eq!(
        (known.landlord(), known.hand(Seat::SECOND).cards().len()),
        (Some(Seat::SECOND), 17)
    );
    let error = Game::without_bids(known, Seat::FIRST, Rules::STANDARD).unwrap_err();
    assert_eq!(error.code(), "bad-seat");
    for (hands, kitty, code) in [
        ([first, second, "89"], None, "card-count"),
        ([first, second, second], None, "too-many-copies"),
        ([first, second, third], Some("AA"), "bad-kitty"),
        ([first, second, third], Some("AA3"), "bad-kitty"),
        ([first, second, third], Some("♠3 A A"), "bad-kitty"),
        ([with_kitty, second, third], Some("333"), "bad-kitty"),
    ] {
        assert_eq!(
            deal(hands, kitty).unwrap_err().code(),
            code,
            "{hands:?} {kitty:?}"
        );
    }
}

/// All that a view says, with roles in place of seats.
fn facts(view: &View) -> impl PartialEq + std::fmt::Debug + use<> {
    let table = view
        .table()
        .map(|turn| (Role::of(turn.seat, view.landlord()), turn.action));
    let sizes = Role::ALL.map(|role| view.holds(role.seat(view.landlord())));
    (
        view.role(),
        view.hand(),
        view.unseen(),
        sizes,
        table,
        view.bombs(),
        view.legal_moves(),
    )
}

#[test]
fn a_view_is_the_same_however_it_is_made() {
    for_each_state(60, |game| {
        let (view, rules) = (game.mover_view().unwrap(), game.rules());
        assert_eq!(
            view.legal_moves(),
            game.card_play().unwrap().position().legal_moves()
        );

        let turns = game.turns().iter().map(|turn| turn.action.into());
        let kitty = game.deal().kitty().unwrap().cards();
        let told = View::from_turns(view.hand(), turns, rules)
            .unwrap()
            .with_kitty(kitty)
            .unwrap();
        assert_eq!(
            (facts(&told), told.kitty_left()),
            (facts(&view), view.kitty_left())
        );

        let gone = Cards::DECK.missing_from(view.hand().checked_add(view.unseen()).unwrap());
        let on_table = view
            .table()
            .map_or(Cards::EMPTY, |turn| turn.action.cards());
        let earlier = gone.missing_from(on_table);
        for hidden in [
            Hidden::Unseen(view.unseen()),
            Hidden::Gone(gone),
            Hidden::Gone(earlier),
        ] {
            let role = |seat| Role::of(seat, view.landlord());
            let present = Present {
                hand: view.hand(),
                role: view.role(),
                others_hold: [view.seat().next(), view.seat().previous()]
                    .map(|seat| view.holds(seat)),
                hidden,
                table: view
                    .table()
                    .map(|turn| (turn.action.into(), role(turn.seat))),
                bombs: view.bombs(),
            };
            assert_eq!(
                facts(&View::from_present(present, rules).unwrap()),
                facts(&view)
            );
        }
    });
}

#[test]
fn supposing_the_true_hand_gives_the_true_game() {
    for_each_state(20, |game| {
        let view = game.mover_view().unwrap();
        let supposed = CardPlay::supposing(&view, game.hand(view.seat().next())).unwrap();
        assert_eq!(
            Seat::ALL.map(|seat| Some(supposed.view(seat))),
            Seat::ALL.map(|seat| game.view(seat))
        );
        assert_eq!(CardPlay::supposing(&view, view.unseen()), None);
    });
}

#[test]
fn an_account_that_cannot_be_true_is_refused() {
    let farmer = "4456789TJQKAA222B";
    for (hand, turns, code) in [
        (farmer, "", "card-count"),
        (farmer, "pass", "leader-passes"),
        (farmer, "55 33", "does-not-beat"),
        (farmer, "22", "too-many-copies"),
        (farmer, "R pass pass R", "too-many-copies"),
        (farmer, "33445566778899TTJJQQ", "game-over"),
        (farmer, "3456789TJQKA pass pass 3456789TJQKA", "not-held"),
    ] {
        let error = View::from_turns(cards(hand), claims(turns), Rules::STANDARD).unwrap_err();
        assert_eq!(error.code(), code, "{turns}");
    }
    let view = View::from_turns(cards(farmer), claims("33"), Rules::STANDARD).unwrap();
    assert_eq!(
        view.clone().with_kitty(cards("335")).unwrap().kitty_left(),
        cards("5")
    );
    for kitty in ["35", "35B", "3355"] {
        assert_eq!(
            view.clone().with_kitty(cards(kitty)).unwrap_err().code(),
            "bad-kitty"
        );
    }
}

#[test]
fn another_referees_turns_need_not_be_ours() {
    let hand = cards("5555666777888TTJQ");
    let view = |turns: &str| {
        let turns = Vec::from_iter(claims(turns).map(Claim::cards));
        View::from_foreign_turns(hand, &turns, Rules::STANDARD)
    };
    assert!(view("33 pass pass 99").unwrap().history().is_some());
    let after_fours = view("33334444").unwrap();
    assert_eq!(
        (after_fours.holds(Seat::FIRST), after_fours.history()),
        (12, None)
    );
    assert!(after_fours.legal_moves().contains(&"5555".parse().unwrap()));
    assert_eq!(
        view("33334444 pass pass 9")
            .unwrap()
            .table()
            .unwrap()
            .action
            .cards(),
        cards("9")
    );
    assert!(view("33334444 pass pass").is_err());
}
