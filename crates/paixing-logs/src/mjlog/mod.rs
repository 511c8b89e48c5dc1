//! Tenhou's mjlog: XML with a tag for each event.

mod attributes;
mod tiles;

use std::io::BufRead;

use paixing::{
    mahjong::{Face, Players},
    riichi::{
        Indicators,
        round::{Deal, DrawKind, Event, Scores, Seat, Standing, add_scores},
    },
};
use percent_encoding::percent_decode_str;
use quick_xml::{
    Reader,
    events::{BytesStart, Event as Xml},
};

use crate::{Ending, Error, Format, Log, LoggedRound, MOST_DEPTH, Place, log::WinClaim};
use attributes::{Attributes, scores};
use tiles::Faces;

/// Bits of the `type` of the `GO` tag.
const NO_RED_FIVES: u32 = 0x02;
const NO_OPEN_TANYAO: u32 = 0x04;
const THREE_PLAYERS: u32 = 0x10;
const JANSOU: u32 = 0x200;

/// The attribute that has each seat's hand.
const HANDS: [&str; 4] = ["hai0", "hai1", "hai2", "hai3"];

pub fn read(text: &str) -> Result<Log, Error> {
    let mut game = Game {
        log: Log::new(Format::Mjlog),
        faces: Faces::new(true),
        round: None,
        drawn: None,
    };
    let (mut reader, mut depth, mut games) = (Reader::from_str(text), 0, 0);
    loop {
        let start = reader.buffer_position() as usize;
        let malformed = |part: &str| Error::Malformed {
            format: Format::Mjlog,
            place: Place::Byte(start + 1),
            part: part.to_owned(),
        };
        match reader.read_event() {
            Ok(Xml::Empty(tag)) => {
                game.take(&tag).ok_or_else(|| malformed(&tag))?;
                let taken = game.take_plain(reader.get_ref());
                reader.stream().consume(taken);
            }
            Ok(Xml::Start(tag)) => {
                depth += 1;
                games += usize::from(tag.name().0 == "mjloggm");
                if depth > MOST_DEPTH {
                    return Err(Error::TooDeep);
                } else if games > 1 {
                    return Err(Error::SeveralGames);
                }
                game.take(&tag).ok_or_else(|| malformed(&tag))?;
            }
            Ok(Xml::End(_)) => depth = depth.saturating_sub(1),
            Ok(Xml::Eof) => break,
            Ok(_) => {}
            // The file is cut off inside its last tag.
            Err(_) if !text.as_bytes()[start..].contains(&b'>') => break,
            Err(cause) => return Err(malformed(&cause.to_string())),
        }
    }
    if let Some(round) = game.round {
        game.log.close(round);
    }
    Ok(game.log)
}

/// A game as far as it has been read.
struct Game {
    log: Log,
    faces: Faces,
    round: Option<LoggedRound>,
    /// The number of the tile that has just been drawn.
    drawn: Option<usize>,
}

impl Game {
    /// `None` if the tag is malformed, or out of place.
    fn take(&mut self, tag: &BytesStart) -> Option<()> {
        let name = tag.name().0;
        match draw_or_discard(name.as_bytes()) {
            Some((letter, id, [])) => self.play(letter, id),
            _ => self.take_other(name, &Attributes::new(tag.attributes())?),
        }
    }

    /// Takes the draws and discards that `text` starts with, and gives their length. They are nine
    /// tags in ten, and reading them here makes a whole replay about a fifth quicker. Any that is
    /// spelt otherwise than `<T97/>`, or is at fault, is left to the XML parser.
    fn take_plain(&mut self, text: &[u8]) -> usize {
        let mut rest = text;
        while let [b'<', tag @ ..] = rest
            && let Some((letter, id, [b'/', b'>', after @ ..])) = draw_or_discard(tag)
            && self.play(letter, id).is_some()
        {
            rest = after;
        }
        text.len() - rest.len()
    }

    /// `T` to `W` are the four seats' draws, and `D` to `G`, sixteen letters before, their discards.
    #[inline]
    fn play(&mut self, letter: u8, id: usize) -> Option<()> {
        let seat = Seat::ALL[usize::from(letter - b'D') % 4];
        let tile = self.faces.get(id)?;
        let event = if letter >= b'T' {
            self.drawn = Some(id);
            let tile = Some(tile);
            Event::Draw { seat, tile }
        } else {
            let is_drawn = self.drawn.take() == Some(id);
            Event::Discard {
                seat,
                tile,
                is_drawn,
            }
        };
        self.push(event)
    }

    #[inline]
    fn push(&mut self, event: Event) -> Option<()> {
        self.round.as_mut().map(|round| round.events.push(event))
    }

    fn take_other(&mut self, name: &str, tag: &Attributes) -> Option<()> {
        match name {
            "GO" => self.set_rules(tag.number("type")?),
            // Later ones tell of a player who has come back after a disconnection.
            "UN" if self.log.names.is_empty() => {
                let names = ["n0", "n1", "n2", "n3"].map(|key| tag.text(key).unwrap_or_default());
                let decode = |name| percent_decode_str(name).decode_utf8_lossy().into_owned();
                self.log.names = names.map(decode).into();
            }
            "INIT" => {
                let round = LoggedRound::new(self.deal(tag)?);
                // A round with no end is kept, so that the replay can say so.
                self.log.rounds.extend(self.round.replace(round));
                self.log.ending = Ending::CutOff(None);
            }
            "N" => {
                let (seat, bits) = (tag.seat("who")?, tag.number::<u16>("m")?);
                self.push(self.faces.meld(seat, bits.into())?)?;
            }
            "DORA" => self.push(Event::Indicator(self.faces.get(tag.number("hai")?)?))?,
            "REACH" if tag.text("step") == Some("1") => {
                self.push(Event::Riichi(tag.seat("who")?))?
            }
            "REACH" if tag.text("ten").is_some() => {
                let round = self.round.as_mut()?;
                let scores = scores(tag.numbers("ten")?.into_iter())?;
                round.claims.stakes.push((round.events.len(), scores));
            }
            "AGARI" => self.win(tag)?,
            // Some programs close a log that they have cut short with an empty result.
            "RYUUKYOKU" if tag.text("sc").is_some() => self.no_winner(tag)?,
            _ => {}
        }
        Some(())
    }

    fn set_rules(&mut self, bits: u32) {
        let (rules, has_reds) = (&mut self.log.rules, bits & NO_RED_FIVES == 0);
        rules.red_fives = [has_reds.into(); 3];
        rules.open_tanyao = bits & NO_OPEN_TANYAO == 0;
        rules.kiriage_mangan = bits & JANSOU != 0;
        if bits & THREE_PLAYERS != 0 {
            rules.players = Players::Three;
        }
        self.faces = Faces::new(has_reds);
    }

    fn tiles(&self, ids: &[u8]) -> Option<Vec<Face>> {
        let mut tiles = Vec::with_capacity(ids.len());
        for &id in ids {
            tiles.push(self.faces.get(id.into())?);
        }
        Some(tiles)
    }

    fn deal(&self, tag: &Attributes) -> Option<Deal> {
        // The two dice, which some programs leave empty, come before the indicator.
        let [number, honba, sticks, .., indicator] = tag.numbers::<u8>("seed")?[..] else {
            return None;
        };
        let (players, mut hands) = (self.log.rules.players, [[None; 13]; 4]);
        for (seat, key) in Seat::all(players).zip(HANDS) {
            let ids: [u8; 13] = tag.numbers(key)?[..].try_into().ok()?;
            if ids.iter().any(|&id| self.faces.get(id.into()).is_none()) {
                return None;
            }
            hands[seat.index()] = ids.map(|id| self.faces.get(id.into()));
        }
        Some(Deal {
            players,
            standing: Standing {
                number,
                dealer: tag.seat("oya")?,
                honba,
                sticks,
                scores: scores(tag.numbers("ten")?.into_iter())?,
            },
            indicator: self.faces.get(indicator.into())?,
            hands,
        })
    }

    fn win(&mut self, tag: &Attributes) -> Option<()> {
        let (seat, from) = (tag.seat("who")?, tag.seat("fromWho")?);
        let ura = Indicators::new(self.tiles(&tag.numbers("doraHaiUra")?)?).ok()?;
        let (mut hand, tile) = (tag.numbers::<u8>("hai")?, tag.number("machi")?);
        // Tenhou lists the winning tile in the hand, and some other programs do not.
        hand.retain(|id| *id != tile);
        hand.extend((seat == from).then_some(tile));
        let hand = self.tiles(&hand)?;
        let [fu, points, ..] = tag.numbers::<u32>("ten")?[..] else {
            return None;
        };
        // Each yaku's number is followed by its han. A yakuman has none.
        let yaku = tag
            .text("yaku")
            .into_iter()
            .flat_map(|list| list.split([',']));
        let mut han = None;
        for each in yaku.skip(1).step_by(2) {
            han = Some(han.unwrap_or(0) + u32::from(each.trim_ascii().parse::<u8>().ok()?));
        }
        let payments = Some(self.end(Event::Win { seat, from, ura }, tag)?);
        let claims = &mut self.round.as_mut()?.claims;
        claims.hands.push((seat, hand));
        claims.wins.push(WinClaim {
            han,
            fu: han.map(|_| fu),
            points: Some(points),
            payments,
        });
        Some(())
    }

    fn no_winner(&mut self, tag: &Attributes) -> Option<()> {
        let kind = match tag.text("type") {
            None => DrawKind::Exhaustive,
            Some("nm") => DrawKind::NagashiMangan,
            Some("yao9") => DrawKind::NineTerminals,
            Some("kaze4") => DrawKind::FourWinds,
            Some("reach4") => DrawKind::FourRiichi,
            Some("kan4") => DrawKind::FourKans,
            Some("ron3") => DrawKind::TripleRon,
            Some(_) => return None,
        };
        self.end(Event::NoWinner(Some(kind)), tag)?;
        let mut shown = [false; 4];
        for (seat, key) in Seat::ALL.into_iter().zip(HANDS) {
            let hand = self.tiles(&tag.numbers(key)?)?;
            if !hand.is_empty() {
                shown[seat.index()] = true;
                self.round.as_mut()?.claims.hands.push((seat, hand));
            }
        }
        self.round.as_mut()?.claims.ready = (!kind.is_abortive()).then_some(shown);
        Some(())
    }

    /// What a win and a draw share. It gives the payments.
    fn end(&mut self, event: Event, tag: &Attributes) -> Option<Scores> {
        self.push(event)?;
        // Each seat's score is followed by its change, and each final score by its result.
        let figures = tag.numbers::<i32>("sc")?;
        let every_other = |first| scores(figures.iter().copied().skip(first).step_by(2));
        let (before, payments) = (every_other(0)?, every_other(1)?);
        let claims = &mut self.round.as_mut()?.claims;
        claims.add_payments(payments);
        claims.scores = Some(add_scores(before, payments));
        if tag.text("owari").is_some() {
            let finals = tag.numbers::<f32>("owari")?.into_iter().step_by(2);
            self.log.ending = Ending::Finished(scores(finals.map(|score| score as i32)));
        }
        Some(payments)
    }
}

/// The letter and the tile of a name such as `T97` or `D104`, and the text after it.
#[inline]
fn draw_or_discard(text: &[u8]) -> Option<(u8, usize, &[u8])> {
    let [letter @ (b'D'..=b'G' | b'T'..=b'W'), rest @ ..] = text else {
        return None;
    };
    let length = rest.iter().take(3).take_while(|byte| byte.is_ascii_digit());
    let (digits, after) = rest.split_at(length.count());
    let id = (digits.iter()).fold(0, |id, digit| 10 * id + usize::from(digit - b'0'));
    (!digits.is_empty()).then_some((*letter, id, after))
}
