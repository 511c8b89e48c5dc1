//! Writes mjai, with the keys that Mortal reads and those of mjai's own server beside them.

use paixing::{
    mahjong::{Face, Tile},
    riichi::{
        Rules, Switch, Wind,
        round::{Call, Deal, DrawKind, Event, Outcome, Scores, Seat},
    },
};

use super::{
    message::Message,
    words::{Pai, REASONS},
};
use crate::{Ending, Log, LoggedRound, Replay, log::sorted};

impl Log {
    /// The whole rounds as mjai, an event a line. The payments are the file's where it states them,
    /// and otherwise come from `replay`, which must be this log's.
    pub fn to_mjai(&self, replay: &Replay) -> String {
        let mut writer = Writer {
            players: self.players() as usize,
            out: Vec::new(),
        };
        let name = |seat| Some(self.names.get(seat).cloned().unwrap_or_default());
        let switches = Switch::all().filter(|&switch| self.rules.allows(switch));
        let is_usual = self.rules == Rules::TENHOU.with_players(self.rules.players);
        writer.put(Message {
            switches: (!is_usual).then(|| switches.map(|switch| switch.name().into()).collect()),
            names: Some((0..writer.players).map(name).collect()),
            aka_flag: Some(self.rules.red_fives != [0; 3]),
            ..of_type("start_game")
        });
        for (round, replayed) in self.rounds.iter().zip(&replay.rounds) {
            writer.round(round, replayed.outcome.as_ref());
        }
        // A file that is cut off stays so.
        match self.ending {
            Ending::CutOff(_) => {}
            Ending::Excerpt => writer.put(Message {
                excerpt: Some(true),
                ..of_type("end_game")
            }),
            Ending::Finished(scores) => writer.put(Message {
                scores: scores.map(|scores| writer.by_seat(scores)),
                ..of_type("end_game")
            }),
        }
        String::from_utf8(writer.out).expect("JSON is text")
    }
}

struct Writer {
    players: usize,
    out: Vec<u8>,
}

fn of_type(name: &'static str) -> Message<'static> {
    Message {
        r#type: name.into(),
        ..Message::default()
    }
}

fn by(seat: Seat, name: &'static str, tile: Option<Face>) -> Message<'static> {
    Message {
        actor: Some(seat.index() as u8),
        pai: tile.map(Pai::from),
        ..of_type(name)
    }
}

fn tiles(faces: &[Face]) -> Option<Vec<Pai>> {
    Some(faces.iter().copied().map(Pai::from).collect())
}

impl Writer {
    fn put(&mut self, message: Message) {
        serde_json::to_writer(&mut self.out, &message).expect("a message is plain data");
        self.out.push(b'\n');
    }

    fn by_seat(&self, figures: Scores) -> Vec<i32> {
        figures[..self.players].to_vec()
    }

    fn start(&self, deal: &Deal) -> Message<'static> {
        let (standing, hands) = (deal.standing, deal.hands[..self.players].iter());
        let hands = hands.map(|&hand| sorted(hand).map(Pai).into());
        Message {
            bakaze: Some(Face::from(standing.wind().tile()).into()),
            dora_marker: Some(deal.indicator.into()),
            kyoku: Some(standing.number % 4 + 1),
            honba: Some(standing.honba),
            kyotaku: Some(standing.sticks),
            oya: Some(standing.dealer.index() as u8),
            scores: Some(self.by_seat(standing.scores)),
            tehais: Some(hands.collect()),
            ..of_type("start_kyoku")
        }
    }

    fn round(&mut self, round: &LoggedRound, outcome: Option<&Outcome>) {
        self.put(self.start(&round.deal));
        let (mut declared, mut staking, mut wins) = (None, None, 0);
        for (at, &event) in round.events.iter().enumerate() {
            let message = match event {
                Event::Win { ura, .. } => {
                    wins += 1;
                    Message {
                        ura_markers: tiles(&ura),
                        uradora_markers: tiles(&ura),
                        ..self.win(event, wins - 1, round, outcome)
                    }
                }
                Event::NoWinner(stated) => self.no_winner(stated, round, outcome),
                _ => play(event, &round.events[..at]),
            };
            // A riichi stands once play goes on from its discard.
            let is_ron = wins > 0 || message.reason.as_deref() == Some("sanchaho");
            if message.r#type != "dora"
                && let Some(seat) = staking.take().filter(|_| !is_ron)
            {
                self.put(by(seat, "reach_accepted", None));
            }
            match event {
                Event::Riichi(seat) => declared = Some(seat),
                Event::Discard { .. } => staking = declared.take(),
                _ => {}
            }
            self.put(message);
        }
        self.put(of_type("end_kyoku"));
    }

    /// The `index`th win of a round.
    fn win(
        &self,
        event: Event,
        index: usize,
        round: &LoggedRound,
        outcome: Option<&Outcome>,
    ) -> Message<'static> {
        let win = outcome.and_then(|outcome| outcome.wins.get(index));
        let stated = (round.claims.wins.get(index)).and_then(|claim| claim.payments);
        let payments = stated.or(win.and_then(|win| win.payments));
        let value = win.and_then(|win| win.value);
        let hand = value.and_then(|value| value.hand.without(value.tile));
        Message {
            pai: value.map(|value| value.tile.into()),
            hora_tehais: hand.map(|hand| hand.faces().map(Pai::from).collect()),
            deltas: payments.map(|payments| self.by_seat(payments)),
            ..play(event, &[])
        }
    }

    fn no_winner(
        &self,
        stated: Option<DrawKind>,
        round: &LoggedRound,
        outcome: Option<&Outcome>,
    ) -> Message<'static> {
        let kind = outcome.and_then(|outcome| outcome.draw).or(stated);
        let reason = REASONS.iter().find(|(other, _)| Some(*other) == kind);
        let payments = (round.claims.payments).or(outcome.and_then(|outcome| outcome.payments));
        let ready = (round.claims.ready).or(outcome.and_then(|outcome| outcome.ready));
        Message {
            reason: reason.map(|(_, names)| names[0].to_owned()),
            tenpais: ready.map(|ready| ready[..self.players].to_vec()),
            deltas: payments.map(|payments| self.by_seat(payments)),
            ..of_type("ryukyoku")
        }
    }
}

/// What an event says by itself, after those `before` it.
fn play(event: Event, before: &[Event]) -> Message<'static> {
    match event {
        Event::Draw { seat, tile } => Message {
            pai: Some(Pai(tile)),
            ..by(seat, "tsumo", None)
        },
        Event::Discard {
            seat,
            tile,
            is_drawn,
        } => Message {
            tsumogiri: Some(is_drawn),
            ..by(seat, "dahai", Some(tile))
        },
        Event::Call {
            seat,
            from,
            tile,
            call,
        } => {
            let name = match call {
                Call::Chi(_) => "chi",
                Call::Pon(_) => "pon",
                Call::Kan(_) => "daiminkan",
            };
            Message {
                target: Some(from.index() as u8),
                consumed: tiles(call.tiles()),
                ..by(seat, name, Some(tile))
            }
        }
        Event::AddedKan { seat, tile } => Message {
            consumed: tiles(&pon_of(tile.tile(), before)),
            ..by(seat, "kakan", Some(tile))
        },
        Event::ClosedKan { seat, tiles: four } => Message {
            consumed: tiles(&four),
            ..by(seat, "ankan", None)
        },
        Event::North(seat) => by(seat, "kita", Some(Wind::North.tile().into())),
        Event::Riichi(seat) => by(seat, "reach", None),
        Event::Indicator(tile) => Message {
            dora_marker: Some(tile.into()),
            ..of_type("dora")
        },
        Event::Win { seat, from, .. } => Message {
            target: Some(from.index() as u8),
            ..by(seat, "hora", None)
        },
        Event::NoWinner(_) => of_type("ryukyoku"),
    }
}

/// The three tiles of the pon of this kind among some events.
fn pon_of(kind: Tile, events: &[Event]) -> [Face; 3] {
    let pon = events.iter().find_map(|event| match *event {
        Event::Call {
            tile,
            call: Call::Pon([a, b]),
            ..
        } if tile.tile() == kind => Some(sorted([tile, a, b])),
        _ => None,
    });
    pon.unwrap_or([kind.into(); 3])
}
