//! Follows the play that the values choose, and adds up how it ends.

use super::{
    course::Stance,
    graph::{Chances, Graph, Id, Node, draws},
    lanes::{LANES, Lanes, lanes, total},
    prize::{Prize, Take},
};

/// A wait on more tiles than a closed wait has is a good one.
const GOOD_WAIT: f32 = 5.0;
/// A hand that is reached less often than this is not followed.
const NEGLIGIBLE: f32 = 1e-7;

/// How one ready hand wins.
pub struct Wins {
    pub prize: u32,
    /// The chance of winning on one copy at a rate of 1: silent and in riichi, by ron and by tsumo.
    pub per_copy: [[f32; 2]; 2],
}

/// The chances of each end of one way of playing.
#[derive(Default)]
pub struct Ends {
    pub win: f32,
    /// The points of a win times its chance.
    pub winnings: f32,
    pub ready: f32,
    /// Of first being ready with a good wait.
    pub good_wait: f32,
    pub riichi: f32,
    /// Of folding by choice, as against giving up to a threat that is yet to come.
    pub fold: f32,
    /// Of folding with the very next discard, given a useless draw.
    pub fold_at_once: f32,
    /// Of giving up to such a threat.
    pub gives_up: f32,
    pub wins: Vec<Wins>,
}

pub struct Flow<'a> {
    graph: &'a Graph<'a>,
    /// For each node, the chance of coming to it at the end of each go-around.
    arrivals: Vec<Lanes>,
    /// A bit for each node that has arrivals.
    reached: Vec<u64>,
    ends: Ends,
}

impl<'a> Flow<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Flow<'a> {
        Flow {
            graph,
            arrivals: vec![[0.0; LANES]; graph.nodes.len()],
            reached: vec![0; graph.nodes.len().div_ceil(64)],
            ends: Ends::default(),
        }
    }

    /// How the play from a node ends, if the discard that leaves it passes with this chance.
    pub fn follow(&mut self, root: Id, passes: f32) -> &Ends {
        let mut wins = std::mem::take(&mut self.ends.wins);
        wins.clear();
        self.ends = Ends {
            wins,
            ..Ends::default()
        };
        let node = self.graph.node(root);
        self.note_ready(node, passes);
        if node.declares & 1 == 0 && self.graph.course.draws > 0 {
            self.ends.fold_at_once = 1.0 - self.graph.course.plays_on(0, node.next[0]);
        }
        self.pass_through(node, passes, &[0.0; LANES]);
        for word in (0..=root as usize / 64).rev() {
            while self.reached[word] != 0 {
                let bit = self.reached[word].ilog2();
                self.reached[word] ^= 1 << bit;
                let id = 64 * word + bit as usize;
                let arrivals = std::mem::replace(&mut self.arrivals[id], [0.0; LANES]);
                if total(&arrivals) > NEGLIGIBLE {
                    self.pass_through(&self.graph.nodes[id], 0.0, &arrivals);
                }
            }
        }
        &self.ends
    }

    fn prize(&self, node: &Node) -> Option<&'a Prize> {
        node.prize.map(|at| &self.graph.prizes[at as usize])
    }

    fn note_ready(&mut self, node: &Node, chance: f32) {
        if let Some(prize) = self.prize(node) {
            self.ends.ready += chance;
            self.ends.good_wait +=
                chance * f32::from(prize.width >= GOOD_WAIT && !prize.is_furiten);
        }
    }

    fn pass_through(&mut self, node: &Node, mut playing: f32, arrivals: &Lanes) {
        let (graph, course, prize) = (self.graph, self.graph.course, self.prize(node));
        let edges = &graph.edges[node.edges.start as usize..node.edges.end as usize];
        let floor = &graph.floors[node.floor as usize];
        let kept = graph.kept(edges, floor, true).copies;
        let (stance, takes) = prize.map_or((Stance::Building, Default::default()), |prize| {
            (Stance::Silent, prize.silent)
        });
        let (risks, chances) = (course.risks(stance), Chances::new(course, &takes, &kept));
        // The chances of one copy's being discarded to the hand, and of its being drawn.
        let (mut rons, mut drawn, mut declared) = (0.0, [0.0; LANES], [0.0; LANES]);
        for t in 0..=course.draws.min(LANES - 1) {
            if node.declares >> t & 1 == 1 {
                declared[t] = std::mem::take(&mut playing);
            }
            let passed = playing * risks.safe[t];
            rons += passed * chances.ron[t];
            let goes_on = passed * (1.0 - chances.ron[t] * takes[0].copies);
            self.ends.gives_up += goes_on * risks.quits[t];
            drawn[t] = goes_on * risks.stay[t] * chances.draw[t];
            let missed = goes_on * risks.stay[t] - drawn[t] * (takes[1].copies + kept[t]);
            let plays_on = if t < course.draws {
                course.plays_on(t, node.next[t])
            } else {
                1.0
            };
            self.ends.fold += missed * (1.0 - plays_on);
            playing = missed * plays_on + arrivals[t];
        }
        if let (Some(prize), Some(at)) = (prize, node.prize) {
            let silent = [rons, total(&drawn)];
            self.note_wins(&takes, silent);
            let per_copy = [silent, self.in_riichi(prize, &declared, node.declares)];
            self.ends.wins.push(Wins {
                prize: at,
                per_copy,
            });
        }
        for discards in draws(edges) {
            let best = graph.best(discards);
            let mut left: Lanes = lanes(|t| {
                if best[t] > floor[t] {
                    drawn[t] * discards[0].copies
                } else {
                    0.0
                }
            });
            for edge in discards {
                let to = graph.node(edge.to);
                let moved: Lanes = lanes(|t| {
                    if to.next[t] + edge.relief == best[t] {
                        left[t]
                    } else {
                        0.0
                    }
                });
                let (id, chance) = (edge.to as usize, total(&moved));
                if chance > 0.0 {
                    left = lanes(|t| left[t] - moved[t]);
                    self.arrivals[id] = lanes(|t| self.arrivals[id][t] + moved[t]);
                    self.reached[id / 64] |= 1 << (id % 64);
                    self.note_ready(to, chance * f32::from(prize.is_none()));
                }
            }
        }
    }

    /// Follows the riichi that are `declared` in each go-around, and gives the chances of winning on
    /// one copy by ron and by tsumo.
    fn in_riichi(&mut self, prize: &Prize, declared: &Lanes, declares: u32) -> [f32; 2] {
        if declares == 0 {
            return [0.0; 2];
        }
        let course = self.graph.course;
        let risks = course.risks(Stance::Riichi);
        let chances = Chances::new(course, &prize.riichi, &[0.0; LANES]);
        let (mut waiting, mut per_copy, mut at_once) = (0.0, [0.0; 2], [0.0; 2]);
        let turns = declared.iter().enumerate().take(course.draws + 1);
        for (t, &fresh) in turns.skip(declares.trailing_zeros() as usize) {
            let stays =
                risks.safe[t] * (1.0 - chances.ron[t] * prize.riichi[0].copies) * risks.stay[t];
            waiting += fresh;
            self.ends.riichi += fresh * risks.safe[t];
            for (way, chance) in [risks.safe[t] * chances.ron[t], stays * chances.draw[t]]
                .into_iter()
                .enumerate()
            {
                per_copy[way] += waiting * chance;
                at_once[way] += fresh * chance;
            }
            waiting *= stays * (1.0 - chances.draw[t] * prize.riichi[1].copies);
        }
        self.note_wins(&prize.riichi, per_copy);
        self.ends.winnings += at_once[0] * prize.ippatsu[0] + at_once[1] * prize.ippatsu[1];
        per_copy
    }

    fn note_wins(&mut self, takes: &[Take; 2], per_copy: [f32; 2]) {
        for (take, chance) in takes.iter().zip(per_copy) {
            self.ends.win += chance * take.copies;
            self.ends.winnings += chance * take.points;
        }
    }
}
