//! Reads mjai.

use paixing::{
    mahjong::{Face, Players},
    riichi::{
        Indicators, OpenKanDora, Rules, SeveralRon, Switch, Wind,
        round::{Call, Deal, Event, Seat, Standing},
    },
};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{
    message::Message,
    words::{Pai, REASONS},
};
use crate::{
    Ending, Error, Format, Log, LoggedRound, MOST_EVENTS, Place,
    log::{WinClaim, by_seat, sorted},
    nesting,
};

/// Events come a line each, indented, or in lists; so this takes each object as it comes.
pub fn read(text: &str) -> Result<Log, Error> {
    nesting::check(text)?;
    let mut game = Game {
        log: Log::new(Format::Mjai),
        round: None,
        is_jansou_for_three: false,
    };
    let is_between = |c: char| c.is_whitespace() || matches!(c, '[' | ']' | ',' | '\u{FEFF}');
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(is_between);
        let malformed = |part: &str| Error::Malformed {
            format: Format::Mjai,
            place: Place::Line(1 + text[..text.len() - rest.len()].matches('\n').count()),
            part: part.to_owned(),
        };
        let mut stream = serde_json::Deserializer::from_str(rest).into_iter::<Message>();
        let message = match stream.next() {
            Some(Ok(message)) => message,
            Some(Err(cause)) if !cause.is_eof() && rest.trim_end().contains(['\n', '}']) => {
                // The parser counts its lines from this object, so they would mislead.
                let cause = cause.to_string();
                return Err(malformed(
                    cause.split(" at line ").next().unwrap_or_default(),
                ));
            }
            // The text has run out, perhaps in the middle of an object.
            _ => break,
        };
        let (object, after) = rest.split_at(stream.byte_offset());
        match &*message.r#type {
            "start_game" if game.round.is_some() => return Err(Error::SeveralGames),
            "start_kyoku" if message.dora_marker.is_none() => return Err(Error::NotRiichi),
            _ => game.take(message).ok_or_else(|| malformed(object))?,
        }
        rest = after;
    }
    if let Some(round) = game.round {
        game.log.close(round);
    }
    Ok(game.log)
}

/// A game as far as it has been read.
struct Game {
    log: Log,
    round: Option<LoggedRound>,
    /// Whether it needs [`mend_target`].
    is_jansou_for_three: bool,
}

impl Game {
    /// `None` if the message lacks something, or is out of place.
    fn take(&mut self, message: Message) -> Option<()> {
        match &*message.r#type {
            "start_game" => {
                let names = message.names.into_iter().flatten();
                self.log.names = names.map(Option::unwrap_or_default).collect();
                let given = message.rules.unwrap_or_default();
                self.log.rules = rules(&given);
                self.is_jansou_for_three = given["player_count"] == 3;
                if let Some(names) = message.switches {
                    let is_on = |switch: &Switch| names.iter().any(|name| name == switch.name());
                    let (on, off): (Vec<_>, Vec<_>) = Switch::all().partition(is_on);
                    self.log.rules = Rules::TENHOU.amend(&on, &off).ok()?;
                }
                if message.aka_flag == Some(false) {
                    self.log.rules.red_fives = [0; 3];
                }
            }
            "start_kyoku" => {
                let deal = self.deal(&message)?;
                self.log.rules.players = deal.players;
                // A round with no end is kept, so that the replay can say so.
                (self.log.rounds).extend(self.round.replace(LoggedRound::new(deal)));
                self.log.ending = Ending::CutOff(None);
            }
            "end_game" if message.excerpt == Some(true) => self.log.ending = Ending::Excerpt,
            "end_game" => {
                self.log.ending = Ending::Finished(by_seat(&message.scores.unwrap_or_default()))
            }
            "reach_accepted" => {
                let round = self.round.as_mut()?;
                let scores = by_seat(&message.scores.unwrap_or_default());
                (round.claims.stakes).extend(scores.map(|scores| (round.events.len(), scores)));
            }
            "hora" | "ryukyoku" => end(self.round.as_mut()?, message)?,
            _ => {
                if let Some(mut event) = event(&message)? {
                    let events = &mut self.round.as_mut()?.events;
                    if self.is_jansou_for_three {
                        mend_target(&mut event, events.last());
                    }
                    events.push(event);
                }
            }
        }
        Some(())
    }

    fn deal(&self, message: &Message) -> Option<Deal> {
        let (dealt, scores) = (message.tehais.as_ref()?, message.scores.as_ref());
        // Early logs give no scores, since every game started with the same.
        let scores = match (scores, &self.round) {
            (Some(scores), _) => by_seat(scores)?,
            (None, None) => [25_000; 4],
            (None, Some(round)) => round.claims.scores?,
        };
        // Programs that are made for four fill the empty seat with hidden tiles and no points.
        let is_padding = |hand: &[Pai]| hand.iter().all(|tile| tile.0.is_none()) && scores[3] == 0;
        let players = match (&dealt[..], &self.round) {
            (_, Some(round)) => round.deal.players,
            ([_, _, _, fourth], None) if !is_padding(fourth) => Players::Four,
            _ => Players::Three,
        };
        let mut hands = [[None; 13]; 4];
        for seat in Seat::all(players) {
            let hand = <[Pai; 13]>::try_from(&dealt.get(seat.index())?[..]).ok()?;
            hands[seat.index()] = hand.map(|tile| tile.0);
        }
        let wind = Wind::of(message.bakaze?.0?.tile())?;
        let kyoku = message.kyoku.filter(|kyoku| (1..=4).contains(kyoku))?;
        Some(Deal {
            players,
            standing: Standing {
                number: 4 * wind as u8 + kyoku - 1,
                dealer: seat(message.oya)?,
                honba: message.honba?,
                sticks: message.kyotaku.unwrap_or_else(|| self.sticks_left(scores)),
                scores,
            },
            indicator: message.dora_marker?.0?,
            hands,
        })
    }

    /// mjai's own server does not count the sticks, but they are what the scores have lost.
    fn sticks_left(&self, scores: [i32; 4]) -> u8 {
        let total = |scores: [i32; 4]| scores.map(i64::from).iter().sum::<i64>();
        self.round.as_ref().map_or(0, |round| {
            let before = round.deal.standing;
            let sticks = i64::from(before.sticks) + (total(before.scores) - total(scores)) / 1000;
            sticks.try_into().unwrap_or_default()
        })
    }
}

/// In a game of three, jansou writes seat 2's call on seat 0's discard as a call on seat 1's.
fn mend_target(event: &mut Event, last: Option<&Event>) {
    if let Event::Call { seat, from, .. } = event
        && (seat.index(), from.index()) == (2, 1)
        && last.is_some_and(|last| last.seat() == Some(Seat::ALL[0]))
    {
        *from = Seat::ALL[0];
    }
}

fn seat(number: Option<u8>) -> Option<Seat> {
    Seat::new(number?.into())
}

/// `None` if one is hidden.
fn faces(tiles: &[Pai]) -> Option<Vec<Face>> {
    tiles.iter().map(|tile| tile.0).collect()
}

fn consumed<const N: usize>(message: &Message) -> Option<[Face; N]> {
    Some(sorted(faces(message.consumed.as_ref()?)?.try_into().ok()?))
}

/// The event of a message in the course of play. It is `Some(None)` for a type that tells nothing of
/// the play, and `None` if the message lacks something.
fn event(message: &Message) -> Option<Option<Event>> {
    let (actor, face) = (seat(message.actor), message.pai.and_then(|tile| tile.0));
    let call = |call| {
        Some(Event::Call {
            seat: actor?,
            from: seat(message.target)?,
            tile: face?,
            call,
        })
    };
    Some(Some(match &*message.r#type {
        "tsumo" => Event::Draw {
            seat: actor?,
            tile: face,
        },
        "dahai" => Event::Discard {
            seat: actor?,
            tile: face?,
            is_drawn: message.tsumogiri.unwrap_or_default(),
        },
        "chi" => call(Call::Chi(consumed(message)?))?,
        "pon" => call(Call::Pon(consumed(message)?))?,
        "daiminkan" => call(Call::Kan(consumed(message)?))?,
        "kakan" => Event::AddedKan {
            seat: actor?,
            tile: face?,
        },
        "ankan" => Event::ClosedKan {
            seat: actor?,
            tiles: consumed(message)?,
        },
        "kita" | "nukidora" => Event::North(actor?),
        "reach" => Event::Riichi(actor?),
        "dora" => Event::Indicator(message.dora_marker?.0?),
        _ => return Some(None),
    }))
}

/// A win or a draw, with whatever figures the dialect gives.
fn end(round: &mut LoggedRound, message: Message) -> Option<()> {
    let claims = &mut round.claims;
    let payments = by_seat(&message.deltas.unwrap_or_default());
    if let Some(payments) = payments {
        claims.add_payments(payments);
    }
    claims.scores = by_seat(&message.scores.unwrap_or_default());
    if message.r#type == "ryukyoku" {
        let reason = message.reason.unwrap_or_default();
        let kind = REASONS.iter().find(|(_, names)| names.contains(&&*reason));
        let kind = kind.map(|&(kind, _)| kind);
        round.events.push(Event::NoWinner(kind));
        claims.ready = by_seat(&message.tenpais.unwrap_or_default());
        let hands = message.tehais.unwrap_or_default();
        for (seat, hand) in Seat::ALL.into_iter().zip(hands) {
            let hand = faces(&hand).filter(|hand| !hand.is_empty());
            claims.hands.extend(hand.map(|hand| (seat, hand)));
        }
        return Some(());
    }
    let (seat, from) = (seat(message.actor)?, seat(message.target)?);
    let ura = message.ura_markers.or(message.uradora_markers);
    // Some programs show the ura indicators to every winner. A round that is too long is refused only
    // later, so the limit here keeps one of many wins from taking quadratic time.
    let mut events = round.events.iter().take(MOST_EVENTS);
    let in_riichi = events.any(|&event| event == Event::Riichi(seat));
    let ura = Indicators::new(
        faces(&ura.unwrap_or_default())?
            .into_iter()
            .filter(|_| in_riichi),
    )
    .ok()?;
    round.events.push(Event::Win { seat, from, ura });
    let tile = message.pai.and_then(|tile| tile.0);
    if let (Some(mut hand), Some(tile)) = (message.hora_tehais.and_then(|hand| faces(&hand)), tile)
    {
        // The hand should be without the winning tile, but some programs leave it in.
        if hand.len() % 3 == 2 {
            hand.remove(hand.iter().position(|&held| held == tile)?);
        }
        hand.extend((seat == from).then_some(tile));
        claims.hands.push((seat, hand));
    }
    // akochan does not round its fu up.
    let rounded = |fu: u32| match fu {
        25 => fu,
        _ => fu.div_ceil(10).saturating_mul(10),
    };
    claims.wins.push(WinClaim {
        han: message.fan,
        fu: message.fu.map(rounded),
        points: message.hora_points,
        payments,
    });
    Some(())
}

/// Tenhou's rules, with whichever of jansou's switches are given.
fn rules(given: &Value) -> Rules {
    fn get<T: DeserializeOwned>(given: &Value, key: &str) -> Option<T> {
        T::deserialize(given.get(key)?).ok()
    }
    let mut rules = Rules::TENHOU;
    for (key, switch) in [
        ("kuitan", &mut rules.open_tanyao),
        ("kiriage_mangan", &mut rules.kiriage_mangan),
        ("kazoe_yakuman", &mut rules.counted_yakuman),
        ("multiple_yakuman", &mut rules.yakuman_add_up),
        ("double_yakuman", &mut rules.double_yakuman),
        ("pao_suukantsu", &mut rules.four_kans_liability),
        ("kokushi_ankan_chankan", &mut rules.rob_closed_kan),
        ("nagashi_mangan", &mut rules.nagashi_mangan),
        ("abort_kyuushu_kyuuhai", &mut rules.abortive_draws),
        ("riichi_without_draw", &mut rules.late_riichi),
        ("allow_negative_scores", &mut rules.riichi_in_debt),
    ] {
        *switch = get(given, key).unwrap_or(*switch);
    }
    rules.red_fives = [get(given, "aka_dora").unwrap_or(true).into(); 3];
    rules.swap_calling = get(given, "kuikae_ban") == Some(false);
    rules.double_wind_pair = get(given, "double_wind_fu") != Some(2);
    if get(given, "open_kan_indicator_immediate") == Some(true) {
        rules.open_kan_dora = OpenKanDora::AtOnce;
    }
    rules.several_ron = match (get(given, "multiple_ron"), get(given, "abort_sanchahou")) {
        (Some(false), _) => SeveralRon::Nearest,
        (_, Some(false)) => SeveralRon::All,
        _ => SeveralRon::Two,
    };
    rules
}
