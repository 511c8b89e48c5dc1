//! Tables for the lower bound on the fewest Dou Dizhu plays: the lowest cost of the ranks `3`
//! to `A` over every choice of chains.
//!
//! The cost adds up rank by rank, with the chains still open as the state. So each half of the
//! ranks comes down to a vector of costs over the states at the cut. Vectors that differ only by a
//! constant form a class. We join every pair of classes in advance, then merge the classes that
//! join alike, which leaves a few hundred.

#[path = "../src/doudizhu/fewest/cost_lists.rs"]
mod cost_lists;

use std::{collections::HashMap, fs, io, path::Path};

use cost_lists::{Cost, CostList, HALF, HALF_HANDS, LISTS};

const IMPOSSIBLE: Cost = 1 << 12;

/// An open chain: its cards a rank, and how many more ranks it needs to be legal.
type Chain = (usize, u8);

/// A straight, a pair chain and a plane after their first rank.
const NEW_CHAINS: [Chain; 3] = [(1, 4), (2, 2), (3, 1)];

/// One way to go from the chains open at a rank to those open at the next.
struct Step {
    from: usize,
    to: usize,
    started: Cost,
}

struct Graph {
    /// Sorted lists of open chains. The first is empty.
    states: Vec<Vec<Chain>>,
    steps: Vec<Step>,
}

fn width(chains: &[Chain]) -> usize {
    chains.iter().map(|chain| chain.0).sum()
}

/// The chains that can be open one rank after `open`, each with how many of them are new.
fn successors(open: &[Chain]) -> Vec<(Vec<Chain>, Cost)> {
    let mut choices = vec![(Vec::new(), 0)];
    for &(width, needed) in open {
        let ended = if needed == 0 {
            choices.clone()
        } else {
            Vec::new()
        };
        for (chains, _) in &mut choices {
            chains.push((width, needed.saturating_sub(1)));
        }
        choices.extend(ended);
    }
    let mut at = 0;
    while at < choices.len() {
        for new in NEW_CHAINS {
            let (chains, started) = &choices[at];
            if width(chains) + new.0 <= 4 {
                choices.push(([chains, &[new][..]].concat(), started + 1));
            }
        }
        at += 1;
    }
    choices.iter_mut().for_each(|(chains, _)| chains.sort());
    choices.sort();
    choices.dedup();
    choices
}

/// Numbers distinct values in the order that they are first seen.
fn intern<T: Clone + Eq + std::hash::Hash>(
    values: &mut Vec<T>,
    numbers: &mut HashMap<T, usize>,
    value: T,
) -> usize {
    *numbers.entry(value).or_insert_with_key(|value| {
        values.push(value.clone());
        values.len() - 1
    })
}

fn graph() -> Graph {
    let (mut states, mut numbers, mut steps) = (Vec::new(), HashMap::new(), Vec::new());
    let mut from = intern(&mut states, &mut numbers, Vec::new());
    while from < states.len() {
        for (chains, started) in successors(&states[from]) {
            steps.push(Step {
                from,
                to: intern(&mut states, &mut numbers, chains),
                started,
            });
        }
        from += 1;
    }
    Graph { states, steps }
}

/// Every hand of one half, as a class of cost vectors and a constant.
struct Half {
    classes: Vec<Vec<Cost>>,
    /// Indexed by the counts in base five, with the lowest rank as the lowest digit.
    hands: Vec<(usize, Cost)>,
}

/// The cost of a rank of `count` cards that the `open` chains run through.
fn rank_cost(list: CostList, has_wings: bool, open: &[Chain], count: usize) -> Cost {
    let Some(left) = count.checked_sub(width(open)) else {
        return IMPOSSIBLE;
    };
    match open.iter().find(|chain| has_wings && chain.0 == 3) {
        // Each triple of a winged plane takes one kicker away. To be sure of finding its wings, the
        // plane counts as a body for each triple, and one more for a fourth card of the same rank.
        Some(&(_, needed)) => {
            let bodies = Cost::from(needed == 0) + left as Cost;
            list.sets[left] - list.sets[1] + bodies * list.body
        }
        None => list.sets[left],
    }
}

/// Sweeps the low half upwards from `3`, or the high half downwards from `A`.
fn half(graph: &Graph, list: CostList, has_wings: bool, is_low: bool) -> Half {
    let may_be_at_edge = |open: &Vec<Chain>| open.iter().all(|chain| !is_low && chain.1 == 0);
    let edge = graph
        .states
        .iter()
        .map(|open| if may_be_at_edge(open) { 0 } else { IMPOSSIBLE });
    let mut half = Half {
        classes: vec![edge.collect()],
        hands: vec![(0, 0)],
    };
    let rank_costs: [Vec<Cost>; 5] = std::array::from_fn(|count| {
        graph
            .states
            .iter()
            .map(|open| rank_cost(list, has_wings, open, count))
            .collect()
    });

    for _ in 0..HALF {
        let (mut classes, mut numbers) = (Vec::new(), HashMap::new());
        let mut grow = |known: &Vec<Cost>, count: usize| {
            let mut next = vec![IMPOSSIBLE; known.len()];
            for step in &graph.steps {
                let (old, new) = if is_low {
                    (step.from, step.to)
                } else {
                    (step.to, step.from)
                };
                let chains = step.started * (list.play + list.body);
                let cost = known[old] + chains + rank_costs[count][step.to];
                next[new] = next[new].min(cost);
            }
            let constant = next[0];
            for cost in &mut next {
                *cost = if *cost > IMPOSSIBLE / 2 {
                    IMPOSSIBLE
                } else {
                    *cost - constant
                };
            }
            (intern(&mut classes, &mut numbers, next), constant)
        };
        let grown: Vec<[(usize, Cost); 5]> = half
            .classes
            .iter()
            .map(|known| std::array::from_fn(|count| grow(known, count)))
            .collect();
        let before = half.hands.len();
        let hands = (0..before * 5).map(|index| {
            let (rest, count) = if is_low {
                (index % before, index / before)
            } else {
                (index / 5, index % 5)
            };
            let (class, constant) = half.hands[rest];
            (grown[class][count].0, grown[class][count].1 + constant)
        });
        half = Half {
            hands: hands.collect(),
            classes,
        };
    }
    assert_eq!(half.hands.len(), HALF_HANDS);
    half
}

/// Given each class's savings, renumbers `hands` by the distinct ones and returns those. Each is
/// followed by the one most like it, which makes the table far smaller once it is compressed for a
/// download.
fn merge(hands: &mut [(usize, Cost)], savings: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    let mut distinct = savings.clone();
    distinct.sort();
    distinct.dedup();
    for next in 1..distinct.len() {
        let differences = |&other: &usize| {
            let both = distinct[next - 1].iter().zip(&distinct[other]);
            both.map(|(a, b)| u16::from(a != b)).sum::<u16>()
        };
        let nearest = (next..distinct.len()).min_by_key(differences);
        distinct.swap(next, nearest.expect("one is left"));
    }
    let place = |one| distinct.iter().position(|other| other == one);
    let places = Vec::from_iter(savings.iter().filter_map(place));
    for (class, _) in hands {
        *class = places[*class];
    }
    distinct
}

/// Every hand's class and then every hand's cost, in two bytes each. Kept apart like this, they
/// compress to half the size.
fn entries(half: &Half) -> Vec<u8> {
    let class = |hand: &(usize, Cost)| Cost::try_from(hand.0).expect("few classes");
    let costs = half.hands.iter().map(|hand| hand.1);
    let numbers = half.hands.iter().map(class).chain(costs);
    numbers.flat_map(Cost::to_le_bytes).collect()
}

/// Writes one table's bytes, and returns the Rust expression that includes them.
fn table(out: &Path, graph: &Graph, list: usize, has_wings: bool) -> io::Result<String> {
    let [mut low, mut high] =
        [true, false].map(|is_low| half(graph, LISTS[list], has_wings, is_low));

    let saving = |low: &Vec<Cost>, high: &Vec<Cost>| {
        let cheapest = low.iter().zip(high).map(|(a, b)| a + b).fold(0, Cost::min);
        u8::try_from(-cheapest).expect("joining saves a little")
    };
    let row = |low| high.classes.iter().map(|high| saving(low, high)).collect();
    let rows = merge(&mut low.hands, low.classes.iter().map(row).collect());
    let column = |at| rows.iter().map(|row| row[at]).collect();
    let columns = merge(
        &mut high.hands,
        (0..high.classes.len()).map(column).collect(),
    );
    let joined: Vec<u8> = (0..rows.len())
        .flat_map(|at| columns.iter().map(move |column| column[at]))
        .collect();

    let name = format!("costs-{list}-{has_wings}");
    let include = |part: &str, bytes: &[u8]| {
        fs::write(out.join(format!("{name}-{part}")), bytes)?;
        io::Result::Ok(format!("include_bytes!(\"{name}-{part}\")"))
    };
    Ok(format!(
        "HalvesTable {{ low: {}, high: {}, savings: {}, high_classes: {} }}",
        include("low", &entries(&low))?,
        include("high", &entries(&high))?,
        include("savings", &joined)?,
        columns.len(),
    ))
}

pub fn write(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/doudizhu/fewest/cost_lists.rs");
    let graph = graph();
    let mut source = String::from("[\n");
    for has_wings in [false, true] {
        let tables = (0..LISTS.len()).map(|list| table(out, &graph, list, has_wings));
        source += &format!(
            "[{}],\n",
            tables.collect::<io::Result<Vec<_>>>()?.join(",\n")
        );
    }
    fs::write(out.join("costs.rs"), source + "]")
}
