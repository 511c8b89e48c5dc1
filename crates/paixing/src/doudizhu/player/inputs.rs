//! What the network is told: 64-bit words for the state and for each choice.
//!
//! Bit `i` of word `w` is input `64w + i`. A *bar* of n sets the lowest n bits of its field, and
//! cards are a bar in each rank's four bits. Seats come in the order: the mover, the next, the
//! previous. The trained weights depend on every bit, which docs/algorithms/player.md lists.

use crate::doudizhu::{
    Cards, Kind, Move, Play, Role, Rules, View, fewest_plays, game::turn::for_each_move,
    play::Body, rank::Ranks,
};

/// How many words tell the network the state.
pub const STATE_WORDS: usize = 20;
/// How many words tell it a choice.
pub const CHOICE_WORDS: usize = 3;
/// How many words tell a critic the hands that the mover cannot see.
pub const OPEN_WORDS: usize = 3;

/// The inputs for a state.
pub type StateWords = [u64; STATE_WORDS];
/// The inputs for a choice.
pub type ChoiceWords = [u64; CHOICE_WORDS];
/// The inputs that only a critic has, in training.
pub type OpenWords = [u64; OPEN_WORDS];

const PASS: u64 = 1 << 60;
/// The fewest plays are counted as they were in training, whatever the rules of the game.
const COUNTING_RULES: Rules = Rules::STANDARD;

/// What a player is trying for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Goal {
    /// The best chance of winning.
    #[default]
    Win,
    /// The most points on average, where each bomb and rocket doubles the stake.
    Points,
}

/// What every seat knows, kept up to date turn by turn in the form that the network reads.
///
/// It checks nothing and never allocates, so that thousands of games can each have one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    mover: Role,
    table: Option<(Role, Body)>,
    /// The cards of all three hands.
    in_play: Cards,
    kitty_left: Cards,
    bombs: u8,
    has_history: bool,
    /// The last turns, newest first.
    recent: [u64; 6],
    /// These arrays go by role.
    holds: [u8; 3],
    played: [Cards; 3],
    passes: [u64; 3],
    uses: [u64; 3],
}

impl Record {
    /// The record before the landlord's first turn. `kitty` is empty if it is not known.
    pub fn new(kitty: Cards) -> Record {
        Record {
            mover: Role::Landlord,
            table: None,
            in_play: Cards::DECK,
            kitty_left: kitty,
            bombs: 0,
            has_history: true,
            recent: [0; 6],
            holds: Role::ALL.map(|role| role.full_hand() as u8),
            played: [Cards::EMPTY; 3],
            passes: [0; 3],
            uses: [0; 3],
        }
    }

    /// The public part of a view of a game that is not over.
    pub fn of(view: &View) -> Record {
        let mut record = Record::new(Cards::EMPTY);
        if let Some(history) = view.history() {
            (history.turns().iter()).for_each(|turn| record.push(turn.action));
        } else {
            record = Record {
                mover: Role::of(view.mover().unwrap_or(view.seat()), view.landlord()),
                table: view.table_by_role(),
                in_play: Cards(view.hand().0 + view.unseen().0),
                bombs: view.bombs(),
                holds: view.holds_by_role(),
                ..record.without_history()
            };
        }
        record.with_kitty_left(view.kitty_left())
    }

    pub(super) fn with_kitty_left(self, kitty_left: Cards) -> Record {
        Record { kitty_left, ..self }
    }

    /// This record, telling the network only the present state from now on.
    #[must_use]
    pub fn without_history(self) -> Record {
        Record {
            has_history: false,
            ..self
        }
    }

    /// The role to move.
    #[inline]
    pub fn mover(&self) -> Role {
        self.mover
    }

    /// How many bombs and rockets have been played.
    #[inline]
    pub fn bombs(&self) -> u8 {
        self.bombs
    }

    /// Visits every legal move of the mover, who holds `hand`, with the pass last.
    #[inline]
    pub fn for_each_move(&self, hand: Cards, rules: Rules, visit: impl FnMut(Move)) {
        let table = self.table.map(|(_, body)| body.with(Cards::EMPTY));
        for_each_move(hand, table, rules, visit);
    }

    /// Adds the mover's turn, which must be legal.
    #[inline]
    pub fn push(&mut self, action: Move) {
        let (role, at) = (self.mover, self.mover as usize);
        self.recent.copy_within(..5, 1);
        self.recent[0] = move_word(action);
        match (action, self.table) {
            (Move::Play(play), table) => {
                self.in_play = self.in_play.less(play.cards);
                self.holds[at] -= play.cards.len() as u8;
                self.played[at].0 += play.cards.0;
                self.uses[at] |= uses(play, table.is_none());
                self.bombs += u8::from(play.kind().is_bomb_or_rocket());
                if role == Role::Landlord && !self.kitty_left.is_empty() {
                    self.kitty_left = self.kitty_left.missing_from(play.cards);
                }
                self.table = Some((role, play.body));
            }
            (Move::Pass, Some((owner, body))) if [owner, role].contains(&Role::Landlord) => {
                let field = match body.kind {
                    Kind::Single => 0,
                    Kind::Pair => 1,
                    Kind::Triple | Kind::TripleSingle | Kind::TriplePair => 2,
                    _ => 3,
                };
                self.passes[at] |= 1 << (15 * field + body.lowest.index());
            }
            (Move::Pass, _) => {}
        }
        self.mover = Role::ALL[(at + 1) % 3];
        self.table.take_if(|(owner, _)| *owner == self.mover);
    }

    /// The inputs of the mover, who holds `hand`.
    #[inline]
    pub fn inputs(&self, hand: Cards) -> Inputs<'_> {
        Inputs {
            record: self,
            hand,
            unseen: self.in_play.less(hand),
            fewest: fewest_plays(hand, COUNTING_RULES),
        }
    }

    /// The places in the arrays of the mover, the next seat and the previous seat.
    #[inline]
    fn seats(&self) -> [usize; 3] {
        [[0, 1, 2], [1, 2, 0], [2, 0, 1]][self.mover as usize]
    }
}

/// The mover's hand and the public record, from which the words are made.
#[derive(Clone, Copy, Debug)]
pub struct Inputs<'a> {
    record: &'a Record,
    hand: Cards,
    unseen: Cards,
    fewest: u8,
}

impl Inputs<'_> {
    /// The words of the state.
    #[inline]
    pub fn state(&self, goal: Goal) -> StateWords {
        let (record, seats) = (self.record, self.record.seats());
        let mut words = [0; STATE_WORDS];
        words[0] = cards_word(self.hand);
        words[1] = cards_word(self.unseen);
        if record.has_history {
            words[2..5].copy_from_slice(&seats.map(|at| cards_word(record.played[at])));
            words[5] = cards_word(record.kitty_left);
            words[6..12].copy_from_slice(&record.recent);
            words[14..17].copy_from_slice(&seats.map(|at| record.passes[at]));
            words[17..].copy_from_slice(&seats.map(|at| record.uses[at]));
        }
        let table = record.table.map_or(1 << 43, |(owner, body)| {
            1 << body.kind as u8
                | bar(body.lowest.0 + 1, 15) << 14
                | 1 << (28 + body.links)
                | 1 << (41 + u8::from(owner as usize == seats[2]))
        });
        words[12] = table
            | 1 << (44 + seats[0])
            | u64::from(goal == Goal::Points) << 47
            | u64::from(!record.has_history) << 48
            | bar(record.bombs, 4) << 49
            | bar(self.fewest, 11) << 53;
        let [own, next, previous] = seats.map(|at| bar(record.holds[at], 20));
        words[13] = own | next << 20 | previous << 40;
        words
    }

    /// The words of a legal move.
    #[inline]
    pub fn choice(&self, action: Move) -> ChoiceWords {
        let rest = self.hand.less(action.cards());
        let (fewest, facts) = match action {
            Move::Pass => (self.fewest, 0),
            Move::Play(play) => (fewest_plays(rest, COUNTING_RULES), self.play_facts(play)),
        };
        let change = (fewest + 1).saturating_sub(self.fewest).min(3);
        [
            move_word(action) | u64::from(rest.is_empty()) << 61,
            cards_word(rest),
            facts | bar(fewest, 11) << 29 | 1 << (40 + change),
        ]
    }

    /// A play's kind and rank, and which seats might beat it in kind.
    #[inline]
    fn play_facts(&self, Play { body, cards }: Play) -> u64 {
        let mut links = self.unseen.at_least(body.kind.pattern().width);
        if body.links > 1 {
            links = links.and(Ranks::CHAINABLE);
        }
        let has_higher = links.run_starts(body.links).0 >> (4 * body.lowest.0) > 1;
        let might_beat = |at| u64::from(has_higher && self.record.holds[at] >= cards.len() as u8);
        let [_, next, previous] = self.record.seats().map(might_beat);
        1 << body.kind as u8 | 1 << (14 + body.lowest.0) | next << 44 | previous << 45
    }
}

/// The hands of the next seat and the previous one, and then a bar of the fewest plays of each.
#[inline]
pub(super) fn open_words([next, previous]: [Cards; 2]) -> OpenWords {
    let fewest = |hand| bar(fewest_plays(hand, COUNTING_RULES), 11);
    [
        cards_word(next),
        cards_word(previous),
        fewest(next) | fewest(previous) << 11,
    ]
}

/// The ranks that a play shows, in four fields: sets led, sets in reply, kickers and chains.
#[inline]
fn uses(play: Play, is_lead: bool) -> u64 {
    let body = rank_bits(play.body.ranks());
    let body = match play.kind() {
        Kind::Single | Kind::Pair if is_lead => body,
        Kind::Single | Kind::Pair => body << 15,
        kind if kind.pattern().is_chain => body << 45,
        _ => 0,
    };
    body | rank_bits(play.kickers().at_least(1)) << 30
}

#[inline]
fn bar(length: u8, most: u8) -> u64 {
    (1 << length.min(most)) - 1
}

/// Cards as the network reads them: a bar in each rank's four bits.
#[inline]
pub fn cards_word(cards: Cards) -> u64 {
    (0..4).fold(0, |word, bit| word | cards.at_least(bit + 1).0 << bit)
}

#[inline]
fn move_word(action: Move) -> u64 {
    action.play().map_or(PASS, |play| cards_word(play.cards))
}

/// A bit for each rank, in place of a nibble.
#[inline]
fn rank_bits(Ranks(nibbles): Ranks) -> u64 {
    let twos = (nibbles | nibbles >> 3) & 0x0303_0303_0303_0303;
    let fours = (twos | twos >> 6) & 0x000F_000F_000F_000F;
    let eights = (fours | fours >> 12) & 0x0000_00FF_0000_00FF;
    (eights | eights >> 24) & 0xFFFF
}
