//! The Dou Dizhu player. Its comparison with DouZero is in the Python benchmark.

use paixing::{
    control::Control,
    doudizhu::{
        Bids, Deal, Game, Rules, Seat, View,
        player::{Goal, Network, Player, Record, Think},
    },
};
use paixing_api::doudizhu::GameOptions;
use rand::RngExt;
use serde_json::{Value, json};

use crate::harness::{Bench, lone_row, paixing, row, time_each, time_once};

const GAMES: usize = 100;
const THINK: Think = Think {
    seconds: 0.02,
    seed: 0,
};

/// A game of self-play with seat 1 as the landlord, as a request. It adds to `views` each position
/// that has more than one legal move.
fn self_play(seed: u64, player: Player, views: &mut Vec<View>) -> Value {
    let mut game = Game::without_bids(Deal::seeded(seed), Seat::FIRST, Rules::STANDARD).unwrap();
    while let Some(view) = game.mover_view() {
        game.try_play(player.choose(&view).unwrap()).unwrap();
        views.extend((view.legal_moves().len() > 1).then_some(view));
    }
    let played = Vec::from_iter(game.turns().iter().map(|turn| turn.action));
    json!({ "seed": seed, "landlord": 1, "played": played })
}

fn request(view: &View) -> String {
    let turns = view.history().unwrap().turns().iter();
    let played = Vec::from_iter(turns.map(|turn| format!("{:#}", turn.action)));
    format!("{{\"hand\":\"{}\",\"played\":{played:?}}}\n", view.hand())
}

pub fn run(bench: &mut Bench) {
    let player = Player::new(Network::built_in());
    let mut views = Vec::new();
    let games =
        Vec::from_iter((0..GAMES).map(|_| self_play(bench.rng.random(), player, &mut views)));

    let records = Vec::from_iter(views.iter().map(|view| (Record::of(view), view.hand())));
    let encode = time_each(&records, |(record, hand)| {
        let inputs = record.inputs(*hand);
        let mut sum = inputs.state(Goal::Win);
        record.for_each_move(*hand, Rules::STANDARD, |action| {
            sum.iter_mut()
                .zip(inputs.choice(action))
                .for_each(|(sum, word)| *sum ^= word);
        });
        sum
    });
    lone_row("The network's inputs for a decision", encode);
    lone_row(
        "A decision without search",
        time_each(&views, |view| player.choose(view)),
    );
    let advise = |view: &View, think| player.advise(view, think, Control::new()).unwrap();
    lone_row(
        "Advice, with proofs and holdings",
        time_each(&views, |view| advise(view, Think::NONE)),
    );

    let searches = views
        .iter()
        .step_by(5)
        .map(|view| time_once(|| advise(view, THINK)));
    let mut searches = Vec::from_iter(
        searches
            .filter(|(_, advice)| advice.deals > 0)
            .map(|(time, _)| time),
    );
    searches.sort_by(f64::total_cmp);
    let slow = searches[searches.len() * 95 / 100];
    row(
        "A search of 0.02 s, 95th percentile",
        slow,
        "the time asked for",
        Some(THINK.seconds),
        Some(1.0),
    );

    let hands =
        Vec::from_iter((0..20).map(|_| Deal::seeded(bench.rng.random()).hand(Seat::FIRST).cards()));
    lone_row(
        "A bid",
        time_each(&hands, |&hand| {
            player.bid(hand, Bids::default(), Rules::STANDARD)
        }),
    );

    let requests = String::from_iter(views.iter().map(request));
    let (batch, _) = bench.process(
        paixing("doudizhu advise --batch --json --threads 1"),
        &requests,
    );
    lone_row(
        "`doudizhu advise --batch --json`, a line",
        batch / views.len() as f64,
    );
    let (version, _) = bench.process(paixing("--version"), "");
    let (advice, _) = bench.process(paixing("doudizhu advise 3334556778899TJQKA2R"), "");
    row(
        "`doudizhu advise`, a first lead",
        advice,
        "3 × `paixing --version`",
        Some(3.0 * version),
        Some(1.0),
    );
    whole_games(bench, &games);
}

fn whole_games(bench: &Bench, games: &[Value]) {
    let read = |game: &Value| serde_json::from_value::<GameOptions>(game.clone()).unwrap();
    let options = Vec::from_iter(games.iter().map(read));
    let refereeing = time_each(&options, |options| options.game("").unwrap());
    lone_row("Referee a finished game from its text", refereeing);
    for (question, count) in [
        ("game", 20 * GAMES),
        ("review --budget 0", GAMES),
        ("review", 5),
    ] {
        let lines = games
            .iter()
            .cycle()
            .take(count)
            .map(|game| format!("{game}\n"));
        let command = paixing(&format!("doudizhu {question} --batch --json --threads 1"));
        let (seconds, _) = bench.process(command, &String::from_iter(lines));
        let work = format!("`doudizhu {question} --batch --json`, a finished game");
        lone_row(&work, seconds / count as f64);
    }
}
