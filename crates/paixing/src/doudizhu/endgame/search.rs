//! Decides who wins, by a depth-first search that remembers.

use super::{
    memo::{Key, Memo},
    node::Node,
};
use crate::{
    doudizhu::{Play, Rules, fewest_plays, for_each_play},
    question::Progress,
};

/// The progress callback ended the search.
pub(super) struct Stopped;

const POSITIONS_A_REPORT: u64 = 4096;

pub(super) struct Search<'a> {
    rules: Rules,
    memo: &'a mut Memo,
    visited: &'a mut u64,
    progress: Progress<'a>,
}

impl<'a> Search<'a> {
    pub fn new(
        rules: Rules,
        memo: &'a mut Memo,
        visited: &'a mut u64,
        progress: Progress<'a>,
    ) -> Self {
        Search {
            rules,
            memo,
            visited,
            progress,
        }
    }

    pub fn loner_wins(&mut self, node: &Node) -> Result<bool, Stopped> {
        let key = Key::of(node);
        if let Some(known) = self.memo.get(key) {
            return Ok(known);
        }
        *self.visited += 1;
        let start = *self.visited;
        if start.is_multiple_of(POSITIONS_A_REPORT) && (self.progress)(start).is_break() {
            return Err(Stopped);
        }
        let loner_wins = self.winning_turn(node)?.is_some() == node.loner_moves();
        self.memo.insert(key, loner_wins, *self.visited - start);
        Ok(loner_wins)
    }

    /// A winning turn for a mover who `wins`, and a likely one otherwise.
    pub fn choose(&mut self, node: &Node, wins: bool) -> Result<Option<Play>, Stopped> {
        match wins {
            true => Ok(self.winning_turn(node)?.expect("the mover wins")),
            false => Ok(self.turns(node)[0]),
        }
    }

    fn winning_turn(&mut self, node: &Node) -> Result<Option<Option<Play>>, Stopped> {
        for play in self.turns(node) {
            if play.is_some_and(|play| play.cards == node.hand())
                || self.loner_wins(&node.after(play))? == node.loner_moves()
            {
                return Ok(Some(play));
            }
        }
        Ok(None)
    }

    fn turns(&self, node: &Node) -> Vec<Option<Play>> {
        let mut turns = Vec::new();
        for_each_play(
            node.hand(),
            node.table.map(|body| body.with(Default::default())),
            self.rules,
            |play| turns.push(Some(play)),
        );
        turns.extend(node.table.map(|_| None));
        turns.sort_by_cached_key(|play| {
            fewest_plays(
                play.map_or(node.hand(), |play| node.hand().less(play.cards)),
                self.rules,
            )
        });
        turns
    }
}
