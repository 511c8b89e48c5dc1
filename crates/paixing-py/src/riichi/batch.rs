//! Scores whole arrays of wins.

use paixing::{
    mahjong::{Face, Hand, Players, Tile},
    riichi::{self, Indicators, Riichi, Rules, Situation, Wind, Yaku},
};
use pyo3::prelude::*;

use super::{
    columns::{Melds, Reds, Scalars},
    rules::rule_options,
};
use crate::{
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
#[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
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
    let options = rule_options(rules, allow, forbid)?;
    let flags = [
        tsumo,
        riichi,
        double_riichi,
        ippatsu,
        chankan,
        rinshan,
        last,
        first,
    ];
    let flags = flags.into_iter().map(|flag| Scalars::read(flag, false));
    let mut wins = Wins {
        hands: Given::read_unsettled(Some(hands))?,
        melds: Given::read_unsettled(melds)?,
        reds: Given::read_unsettled(reds)?,
        indicators: Given::read_unsettled(indicators)?,
        ura: Given::read_unsettled(ura)?,
        scalars: ScalarColumns {
            win: Scalars::read(Some(win), Tile::ALL[0].into())?,
            seat: Scalars::read(seat, Wind::East)?,
            round: Scalars::read(round, Wind::East)?,
            norths: Scalars::read(norths, 0)?,
            players: Scalars::read(players, Players::Four)?,
            flags: flags.collect::<PyResult<_>>()?,
        },
    };
    let batch = Batch::new(&mut wins.columns(), Threads::new(threads)?)?;
    wins.score(
        hands.py(),
        &batch,
        options.check(Rules::TENHOU).map_err(refuse)?,
    )
}

struct Wins<'py> {
    hands: Given<'py, Hand>,
    melds: Given<'py, Melds>,
    reds: Given<'py, Reds>,
    indicators: Given<'py, Indicators>,
    ura: Given<'py, Indicators>,
    scalars: ScalarColumns,
}

struct ScalarColumns {
    win: Scalars<Face>,
    seat: Scalars<Wind>,
    round: Scalars<Wind>,
    norths: Scalars<u8>,
    players: Scalars<Players>,
    /// The eight flags, in the order of their keywords.
    flags: Vec<Scalars<bool>>,
}

impl ScalarColumns {
    #[inline]
    fn situation(&self, row: usize, indicators: Indicators, ura: Indicators) -> Situation {
        let flag = |place: usize| self.flags[place].get(row);
        Situation {
            seat: self.seat.get(row),
            round: self.round.get(row),
            norths: self.norths.get(row),
            riichi: Riichi::declared(flag(1), flag(2)),
            indicators,
            ura,
            tsumo: flag(0),
            ippatsu: flag(3),
            chankan: flag(4),
            rinshan: flag(5),
            last: flag(6),
            first: flag(7),
        }
    }
}

impl Wins<'_> {
    fn columns(&mut self) -> Vec<&mut dyn Column> {
        let Wins {
            hands,
            melds,
            reds,
            indicators,
            ura,
            scalars,
        } = self;
        let ScalarColumns {
            win,
            seat,
            round,
            norths,
            players,
            flags,
        } = scalars;
        let mut columns: Vec<&mut dyn Column> = vec![
            hands, melds, reds, indicators, ura, win, seat, round, norths, players,
        ];
        columns.extend(flags.iter_mut().map(|flag| flag as &mut dyn Column));
        columns
    }

    fn score<'py>(
        &self,
        py: Python<'py>,
        batch: &Batch,
        rules: Rules,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (hands, melds, reds) = (self.hands.rows(), self.melds.rows(), self.reds.rows());
        let (indicators, ura, scalars) = (self.indicators.rows(), self.ura.rows(), &self.scalars);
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

        batch.fill(
            py,
            outputs,
            |rows, ((((han, fu), yakuman), points), yaku)| {
                let (hands, melds) = (hands.get(rows.clone())?, melds.get(rows.clone())?);
                let (indicators, ura) = (indicators.get(rows.clone())?, ura.get(rows.clone())?);
                let reds = reds.get(rows.clone())?;
                for (at, row) in rows.enumerate() {
                    let (tile, rules) = (
                        scalars.win.get(row),
                        rules.with_players(scalars.players.get(row)),
                    );
                    let mut hand = hands[at];
                    complete(&mut hand, reds[at], &melds[at], tile)?;
                    let situation = scalars.situation(row, indicators[at], ura[at]);
                    let score =
                        riichi::score(&hand, tile.tile(), &situation, &rules).map_err(refuse)?;
                    (han[at], fu[at]) = (score.han().into(), score.fu().into());
                    yakuman[at] = score.yakuman().into();
                    (points[at], yaku[at]) = (score.points() as i32, score.yaku().bits() as i64);
                }
                Ok(())
            },
        )?;
        let columns = (
            han.finish(),
            fu.finish(),
            yakuman.finish(),
            points.finish(),
            yaku.finish(),
        );
        (py.import("paixing.riichi")?).call_method1("Scores", columns)
    }
}

/// Gives concealed tiles their melds, their winning tile and their red fives.
#[inline(always)]
fn complete(hand: &mut Hand, Reds(reds): Reds, melds: &Melds, tile: Face) -> PyResult<()> {
    // Text has its own red fives, which `reds` may repeat.
    let ([m, p, s], written) = (reds, hand.reds().counts());
    let too_many = || {
        bad_option(
            "reds",
            format!("{reds:?}"),
            "at most the concealed 5m, 5p and 5s",
        )
    };
    let all = [m.max(written[0]), p.max(written[1]), s.max(written[2])];
    hand.set_red_fives(all).ok_or_else(too_many)?;
    hand.add_melds(melds.as_slice()).map_err(refuse)?;
    riichi::include_winning_tile(hand, tile).map_err(refuse)
}
