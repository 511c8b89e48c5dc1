//! `--play`: follows a game, playing for the first seat's side and asking for the other's turns.

use paixing::{
    Explain,
    doudizhu::{
        self, Position, Turn,
        endgame::{Solver, Wanted},
    },
    tr,
};
use paixing_api::{decode, doudizhu::Setup};

use super::report;
use crate::{
    doudizhu::{
        keyboard::{Entry, Keyboard, complain},
        text::turn_text,
    },
    failure::Failure,
    screen::{STRONG, Screen, faint, paint},
    spinner,
};

pub fn run(
    setup: &Setup,
    position: Position,
    solver: Solver,
    screen: &mut Screen,
) -> Result<(), Failure> {
    let lang = screen.lang;
    let mut game = Game {
        setup,
        solver,
        position,
        history: Vec::new(),
        wins: None,
        screen,
    };
    game.screen.line(faint(lang.pick(
        "Type the other side's play, pass, undo, back (one turn, even our own) or quit.",
        "请输入对方出的牌，或：不出、撤销、退一手（包括己方的）、退出。",
    )));
    game.advise()?;
    let mut keyboard = Keyboard::default();
    loop {
        game.show_table()?;
        let prompt = match game.position.mover() {
            Some(seat) => tr!(lang, "seat {seat}", "{seat} 号位"),
            None => tr!(lang, "undo, or Enter to leave", "撤销，或按回车退出"),
        };
        let Some(line) = keyboard.line(&prompt, lang)? else {
            return Ok(());
        };
        match decode(&line).map(Entry::parse) {
            Ok(Entry::Undo) => game.take_back(|step| step.was_typed),
            Ok(Entry::Back) => game.take_back(|_| true),
            Ok(Entry::Quit) => return Ok(()),
            _ if game.position.winner().is_some() => return Ok(()),
            Ok(Entry::Blank) => {}
            Ok(Entry::Turn(text)) => match game.take_typed(text) {
                Ok(()) => game.advise()?,
                Err(cause) => complain(&cause.explain(lang)),
            },
            Err(cause) => complain(&cause.explain(lang)),
        }
    }
}

struct Step {
    before: Position,
    turn: Turn,
    was_typed: bool,
}

struct Game<'a> {
    setup: &'a Setup,
    solver: Solver,
    position: Position,
    history: Vec<Step>,
    /// The verdict that was last announced.
    wins: Option<bool>,
    screen: &'a mut Screen,
}

impl Game<'_> {
    fn take_typed(&mut self, text: &str) -> Result<(), doudizhu::Error> {
        let before = self.position;
        let turn = self.position.take_turn(text)?;
        self.record(before, turn, true);
        Ok(())
    }

    fn record(&mut self, before: Position, turn: Turn, was_typed: bool) {
        let lang = self.screen.lang;
        let (seat, cards) = (turn.seat, turn_text(turn, lang));
        self.screen.line(match (was_typed, turn.play()) {
            (true, Some(_)) => tr!(
                lang,
                "Seat {seat} played {cards}",
                "{seat} 号位出了 {cards}"
            ),
            (true, None) => tr!(lang, "Seat {seat} passed", "{seat} 号位不出"),
            (false, Some(_)) => tr!(
                lang,
                "→ Seat {seat}: play {cards}",
                "→ {seat} 号位：出 {cards}"
            ),
            (false, None) => tr!(lang, "→ Seat {seat}: pass", "→ {seat} 号位：不出"),
        });
        self.history.push(Step {
            before,
            turn,
            was_typed,
        });
    }

    /// Says who wins, if that is news, and takes our side's turns. If the search is stopped, those
    /// are left to be typed too.
    fn advise(&mut self) -> Result<(), Failure> {
        self.screen.flush()?;
        let (setup, position) = (self.setup, &self.position);
        let (solver, screen) = (&mut self.solver, &mut *self.screen);
        let (announced, is_start) = (self.wins, self.history.is_empty());
        let answer = spinner::attend(screen.lang, |watch| {
            let mut answer = setup.solve((*position, Vec::new()), Wanted::OnePlay, solver, watch);
            match answer.verdict.as_ref().map(|verdict| verdict.wins) {
                None => report::undecided(position, screen),
                Some(wins) if announced != Some(wins) => report::winner(position, wins, screen),
                Some(_) => {}
            }
            if is_start {
                screen.flush()?;
                setup.diagnose(&mut answer, solver, watch);
            }
            Ok::<_, Failure>(answer)
        })?;
        report::ending(&answer, screen);
        self.wins = answer.verdict.as_ref().map(|verdict| verdict.wins);
        let verdict = answer.verdict.unwrap_or_default();
        let turns = verdict
            .best
            .into_iter()
            .chain(verdict.line.into_iter().skip(1));
        for turn in turns.take_while(|turn| answer.position.is_ours(turn.seat)) {
            let before = self.position;
            self.position
                .try_play(turn.action)
                .expect("the solver's turns are legal");
            self.record(before, turn, false);
        }
        Ok(())
    }

    /// Returns to just before the latest step of the given sort.
    fn take_back(&mut self, is_wanted: impl Fn(&Step) -> bool) {
        let lang = self.screen.lang;
        let Some(at) = self.history.iter().rposition(is_wanted) else {
            return complain(lang.pick("there is nothing to take back", "没有可撤销的出牌"));
        };
        let Step { before, turn, .. } = self.history[at];
        let (seat, cards) = (turn.seat, turn_text(turn, lang));
        self.screen.line(tr!(
            lang,
            "Took back seat {seat}'s {cards}",
            "已撤销 {seat} 号位的 {cards}"
        ));
        self.history.truncate(at);
        (self.position, self.wins) = (before, None);
    }

    fn show_table(&mut self) -> Result<(), Failure> {
        let lang = self.screen.lang;
        let hands =
            Vec::from_iter(self.position.hands().iter().map(ToString::to_string)).join(" / ");
        let line = match (self.position.winner(), self.position.table()) {
            (Some(seat), _) => paint(
                STRONG,
                tr!(lang, "Seat {seat} has gone out", "{seat} 号位已出完"),
            ),
            (None, None) => faint(format!("  {hands}")),
            (None, Some(turn)) => {
                let cards = turn_text(turn, lang);
                let to_beat = tr!(lang, ", to beat: {cards}", "，要压：{cards}");
                faint(format!("  {hands}{to_beat}"))
            }
        };
        self.screen.line(line);
        self.screen.flush()
    }
}
