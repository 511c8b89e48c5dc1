//! Proves that a move wins however the unseen cards lie, and whatever the other seats play.
//!
//! Solving each possible deal would not prove that, since each may need another line of play, and
//! the seat cannot tell which deal it is in. So the other seats are not dealt hands at all. Each
//! may make any play that the unseen cards and the size of its hand allow, and a partner does not
//! help. The search gives up on some lines and has a budget, so it can miss a win but never claims
//! one.

use rustc_hash::FxHashMap;

use crate::doudizhu::{Cards, Move, Role, Rules, View, fewest_plays, for_each_play, play::Body};

/// With more cards than this in play, only lines that keep the lead and waste no play are tried.
const FEW_CARDS: usize = 12;
/// With so few cards every line is tried, which needs this budget at least.
const FEW_CARDS_BUDGET: usize = 20_000;

/// What one seat knows of a game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Knowledge {
    hand: Cards,
    unseen: Cards,
    /// The unseen cards that the landlord is known to hold.
    kitty: Cards,
    /// By role.
    holds: [u8; 3],
    mover: Role,
    table: Option<(Role, Body)>,
}

struct Prover {
    rules: Rules,
    role: Role,
    /// How many more moves may be listed.
    budget: usize,
    known: FxHashMap<Knowledge, bool>,
    /// The moves of each position from the root down.
    stack: Vec<Move>,
}

/// Those of a seat's legal `moves` that are proved to win. The first are tried first.
///
/// The budget could run out on moves that fail. So one move is also sought in the order that the
/// proofs themselves use, which finds again any win that was proved on an earlier turn.
pub(super) fn certain_wins(
    view: &View,
    moves: impl Iterator<Item = Move>,
    budget: usize,
) -> Vec<Move> {
    let role = view.role();
    let root = Knowledge {
        hand: view.hand(),
        unseen: view.unseen(),
        kitty: if role == Role::Landlord {
            Cards::EMPTY
        } else {
            view.kitty_left()
        },
        holds: view.holds_by_role(),
        mover: role,
        table: view.table_by_role(),
    };
    let budget = budget.max(if root.is_small() { FEW_CARDS_BUDGET } else { 0 });
    let mut prover = Prover {
        rules: view.rules(),
        role,
        budget,
        known: FxHashMap::default(),
        stack: Vec::new(),
    };
    prover.push_moves(root);
    let tried = prover.stack.clone();
    let found = tried
        .into_iter()
        .find(|&action| prover.wins_after(root, action));
    if found.is_some() || prover.budget == 0 {
        prover.budget = budget;
        prover.known.clear();
    }
    let wins = |&action: &Move| Some(action) == found || prover.wins_after(root, action);
    moves.filter(wins).collect()
}

impl Knowledge {
    fn is_small(self) -> bool {
        self.hand.len() + self.unseen.len() <= FEW_CARDS
    }
}

impl Prover {
    fn wins_after(&mut self, mut now: Knowledge, action: Move) -> bool {
        let mover = now.mover;
        if let Move::Play(play) = action {
            now.holds[mover as usize] -= play.cards.len() as u8;
            if now.holds[mover as usize] == 0 {
                return (mover == Role::Landlord) == (self.role == Role::Landlord);
            }
            let source = if mover == self.role {
                &mut now.hand
            } else {
                &mut now.unseen
            };
            *source = source.less(play.cards);
            if mover == Role::Landlord && !now.kitty.is_empty() {
                now.kitty = now.kitty.missing_from(play.cards);
            }
            now.table = Some((mover, play.body));
        }
        now.mover = Role::ALL[(mover as usize + 1) % 3];
        now.table.take_if(|(owner, _)| *owner == now.mover);
        self.wins(now)
    }

    fn wins(&mut self, now: Knowledge) -> bool {
        let is_ours = now.mover == self.role;
        if let Some(&wins) = is_ours.then(|| self.known.get(&now)).flatten() {
            return wins;
        }
        if self.budget == 0 || (!is_ours && !now.is_small() && now.table.is_none()) {
            return false;
        }
        let base = self.stack.len();
        self.push_moves(now);
        let moves = base..self.stack.len();
        self.budget = self.budget.saturating_sub(moves.len());
        let holds = usize::from(now.holds[now.mover as usize]);
        // A play that goes out settles it at once, unless it is a partner's, who may not have it.
        let last = self.stack[base..]
            .iter()
            .find(|action| action.cards().len() == holds);
        let wins = match last.copied() {
            Some(last) if is_ours || !self.wins_after(now, last) => is_ours,
            _ if is_ours => moves
                .into_iter()
                .any(|at| self.wins_after(now, self.stack[at])),
            // The highest replies are the likeliest to refute a line.
            _ => moves.rev().all(|at| self.wins_after(now, self.stack[at])),
        };
        self.stack.truncate(base);
        if is_ours {
            self.known.insert(now, wins);
        }
        wins
    }

    /// Pushes every move that another seat might make, or those that our seat will try.
    fn push_moves(&mut self, now: Knowledge) {
        let (rules, stack) = (self.rules, &mut self.stack);
        let table = now.table.map(|(_, body)| body.with(Cards::EMPTY));
        stack.extend(table.map(|_| Move::Pass));
        if now.mover == self.role {
            let fewest =
                (!now.is_small() && table.is_none()).then(|| fewest_plays(now.hand, rules));
            return for_each_play(now.hand, table, rules, |play| {
                if fewest
                    .is_none_or(|fewest| fewest_plays(now.hand.less(play.cards), rules) < fewest)
                {
                    stack.push(play.into());
                }
            });
        }
        let (pool, kept) = match now.mover {
            Role::Landlord => (now.unseen, now.kitty),
            _ => (now.unseen.less(now.kitty), Cards::EMPTY),
        };
        for_each_play(pool, table, rules, |play| {
            let others = if kept.is_empty() {
                0
            } else {
                kept.missing_from(play.cards).len()
            };
            if play.cards.len() + others <= now.holds[now.mover as usize].into() {
                stack.push(play.into());
            }
        });
    }
}
