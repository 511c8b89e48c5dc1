//! Scores whole arrays of wins.

use paixing::{
    mahjong::{Face, Hand, Players, Tile},
    riichi::{self, Riichi, Rules, Situation, Wind, Yaku},
};
use pyo3::prelude::*;

use super::{
    columns::{Melds, Reds, Scalars},
    rules::rule_options,
};
use crate::{
    answer::find_class,
    array::Output,
    batch::{Batch, Threads},
    error::{bad_option, refuse},
    input::{Argument, Column, Given},
};

/// The names of the yaku, in the order of their bits.
#[pyfunction]
pub fn yaku_names() -> Vec<&'static str> {
    Yaku::ALL.iter().map(|yaku| yaku.name()).collect()
}

/// The value of each of many wins, as `Scores` with (N,) arrays.
///
/// Each argument but the rules has a value for each row, or one for all, as `score` takes it or as
/// numbers. `hands`, `indicators` and `ura` are then (N, 34) counts, and `win` is an index into
/// those. `reds` is (N, 3): how many of the concealed 5m, 5p and 5s are red. `melds` is (N, 12): for
/// each meld its kind (1 chi, 2 pon, 3 kan, 4 ankan), lowest tile and red fives, or three zeros.
/// Winds are 0 for east to 3 for north.
#[pyfunction]
#[pyo3(signature = (
    hands, win, *, melds = None, reds = None, seat = None, round = None, indicators = None,
    ura = None, norths = None, tsumo = None, riichi = None, double_riichi = None, ippatsu = None,
    chankan = None, rinshan = None, last = None, first = None, players = None, rules = None,
    allow = None, forbid = None, threads = None,
))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn score_batch<'py>(
    hands: &Bound<'py, PyAny>,
    win: &Bound<'py, PyAny>,
    melds: Argument,
    reds: Argument,
    seat: Argument,
    round: Argument,
    indicators: Argument,
    ura: Argument,
    norths: Argument,
    tsumo: Argument,
    riichi: Argument,
    double_riichi: Argument,
    ippatsu: Argument,
    chankan: Argument,
    rinshan: Argument,
    last: Argument,
    first: Argument,
    players: Argument,
    rules: Option<&str>,
    allow: Argument,
    forbid: Argument,
    threads: Option<isize>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, options) = (hands.py(), rule_options(rules, allow, forbid)?);
    let rules = options.check(Rules::TENHOU).map_err(refuse)?;
    let mut hands = Given::<Hand>::read_unsettled(Some(hands))?;
    let (mut melds, mut reds) = (Given::read_unsettled(melds)?, Given::read_unsettled(reds)?);
    let mut indicators = Given::read_unsettled(indicators)?;
    let mut ura = Given::read_unsettled(ura)?;
    let mut win = Scalars::read(Some(win), Face::from(Tile::ALL[0]))?;
    let mut seat = Scalars::read(seat, Wind::East)?;
    let mut round = Scalars::read(round, Wind::East)?;
    let mut norths = Scalars::read(norths, 0)?;
    let mut players = Scalars::read(players, Players::Four)?;
    let flag = |argument| Scalars::read(argument, false);
    let (mut tsumo, mut ippatsu) = (flag(tsumo)?, flag(ippatsu)?);
    let (mut riichi, mut double_riichi) = (flag(riichi)?, flag(double_riichi)?);
    let (mut chankan, mut rinshan) = (flag(chankan)?, flag(rinshan)?);
    let (mut last, mut first) = (flag(last)?, flag(first)?);
    #[rustfmt::skip]
    let arguments: &mut [&mut dyn Column] = &mut [
        &mut hands, &mut melds, &mut reds, &mut indicators, &mut ura, &mut win, &mut seat,
        &mut round, &mut norths, &mut players, &mut tsumo, &mut riichi, &mut double_riichi,
        &mut ippatsu, &mut chankan, &mut rinshan, &mut last, &mut first,
    ];
    let batch = Batch::new(arguments, Threads::new(threads)?)?;

    let (hands, melds, reds) = (hands.rows(), melds.rows(), reds.rows());
    let (indicators, ura) = (indicators.rows(), ura.rows());
    let mut han = Output::<i16>::zeros(py, &batch.shape)?;
    let mut fu = Output::<i16>::zeros(py, &batch.shape)?;
    let mut yakuman = Output::<i16>::zeros(py, &batch.shape)?;
    let mut points = Output::<i32>::zeros(py, &batch.shape)?;
    let mut yaku = Output::<i64>::zeros(py, &batch.shape)?;
    let outputs = (han.cells().chunks_mut(batch.piece))
        .zip(fu.cells().chunks_mut(batch.piece))
        .zip(yakuman.cells().chunks_mut(batch.piece))
        .zip(points.cells().chunks_mut(batch.piece))
        .zip(yaku.cells().chunks_mut(batch.piece));

    batch.fill(py, outputs, |rows, outputs| {
        let ((((han, fu), yakuman), points), yaku) = outputs;
        let (hands, melds) = (hands.get(rows.clone())?, melds.get(rows.clone())?);
        let (indicators, ura) = (indicators.get(rows.clone())?, ura.get(rows.clone())?);
        let reds = reds.get(rows.clone())?;
        for (at, row) in rows.enumerate() {
            let (mut hand, tile) = (hands[at], win.get(row));
            complete(&mut hand, reds[at], &melds[at], tile)?;
            let situation = Situation {
                seat: seat.get(row),
                round: round.get(row),
                norths: norths.get(row),
                riichi: Riichi::declared(riichi.get(row), double_riichi.get(row)),
                indicators: indicators[at],
                ura: ura[at],
                tsumo: tsumo.get(row),
                ippatsu: ippatsu.get(row),
                chankan: chankan.get(row),
                rinshan: rinshan.get(row),
                last: last.get(row),
                first: first.get(row),
            };
            let rules = rules.with_players(players.get(row));
            let score = riichi::score(&hand, tile.tile(), &situation, &rules).map_err(refuse)?;
            (han[at], fu[at]) = (score.han().into(), score.fu().into());
            yakuman[at] = score.yakuman().into();
            (points[at], yaku[at]) = (score.points() as i32, score.yaku().bits() as i64);
        }
        Ok(())
    })?;
    let [han, fu, yakuman] = [han, fu, yakuman].map(Output::finish);
    find_class(py, "Scores")?.call1((han, fu, yakuman, points.finish(), yaku.finish()))
}

/// Gives concealed tiles their melds, their winning tile and their red fives.
#[inline(always)]
fn complete(hand: &mut Hand, Reds(reds): Reds, melds: &Melds, tile: Face) -> PyResult<()> {
    // Text has its own red fives, which `reds` may repeat.
    let ([m, p, s], written) = (reds, hand.reds().counts());
    let allowed = "at most the concealed 5m, 5p and 5s";
    let too_many = || bad_option("reds", format!("{reds:?}"), allowed);
    let all = [m.max(written[0]), p.max(written[1]), s.max(written[2])];
    hand.set_red_fives(all).ok_or_else(too_many)?;
    hand.add_melds(melds.as_slice()).map_err(refuse)?;
    riichi::include_winning_tile(hand, tile).map_err(refuse)
}
