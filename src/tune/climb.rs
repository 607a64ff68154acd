//! A tuner's search: always onwards from the best candidate that has an untried neighbour.

use crate::params::ParameterSet;

/// A winner must be this much faster, or it is only noise.
const LEAST_GAIN: f64 = 1.02;
/// The search goes on only from candidates that are this close to the best.
const NEARLY_BEST: f64 = 0.95;
const MOST_CANDIDATES_WITHOUT_GAIN: usize = 40;
const SECOND_TIMINGS: usize = 2;

/// Whatever times candidates. A rate of 0 means that one does not work.
pub trait Judge<Set = ParameterSet> {
    /// What ends a search.
    type Error;

    /// A new timing.
    fn time(&mut self, set: &Set) -> Result<f64, Self::Error>;

    /// A candidate's first timing, which may be one from an earlier run.
    fn try_out(&mut self, set: &Set) -> Result<f64, Self::Error> {
        self.time(set)
    }

    /// Whether to try another candidate.
    fn goes_on(&self) -> bool;
}

/// The outcome of [`climb`].
#[non_exhaustive]
pub struct Finding<Set = ParameterSet> {
    /// The rate of the set that the search began with.
    pub before: f64,
    /// A set that has beaten it twice, and its rate.
    pub winner: Option<(Set, f64)>,
}

/// Searches for a set that is faster than `current`.
pub fn climb<J: Judge>(
    current: &ParameterSet,
    neighbours: impl Fn(&ParameterSet) -> Vec<ParameterSet>,
    judge: &mut J,
) -> Result<Finding, J::Error> {
    climb_from(current, neighbours, judge)
}

/// The same for candidates of any type.
pub(super) fn climb_from<Set: Clone + PartialEq, J: Judge<Set>>(
    current: &Set,
    neighbours: impl Fn(&Set) -> Vec<Set>,
    judge: &mut J,
) -> Result<Finding<Set>, J::Error> {
    let before = judge.try_out(current)?;
    // The list is kept in order, the fastest first.
    let (mut tried, mut since_gain) = (vec![(current.clone(), before)], 0);
    while judge.goes_on() && since_gain < MOST_CANDIDATES_WITHOUT_GAIN {
        let best = tried[0].1;
        let promising = tried.iter().take_while(|(_, rate)| *rate >= NEARLY_BEST * best);
        let Some(next) =
            promising.flat_map(|(set, _)| neighbours(set)).find(|set| tried.iter().all(|(old, _)| old != set))
        else {
            break;
        };
        let rate = judge.try_out(&next)?;
        since_gain = if rate > LEAST_GAIN * best { 0 } else { since_gain + 1 };
        tried.insert(tried.partition_point(|(_, old)| *old >= rate), (next, rate));
    }

    let (challenger, first_rate) = tried.swap_remove(0);
    if first_rate <= LEAST_GAIN * before {
        return Ok(Finding { before, winner: None });
    }
    // The two take turns, so that a change in the machine's load hits both. The challenger must win with its worst.
    let (mut holder_rate, mut challenger_rate) = (0.0, f64::INFINITY);
    for _ in 0..SECOND_TIMINGS {
        if before > 0.0 {
            holder_rate = judge.time(current)?.max(holder_rate);
        }
        challenger_rate = judge.time(&challenger)?.min(challenger_rate);
    }
    Ok(Finding {
        before: holder_rate,
        winner: (challenger_rate > LEAST_GAIN * holder_rate).then_some((challenger, challenger_rate)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::params::Tunable;

    /// First and later rates, by block size.
    struct Script(fn(usize) -> usize, fn(usize) -> usize);

    fn block(set: &ParameterSet) -> usize {
        set.pairs().next().unwrap().1
    }

    impl Judge for Script {
        type Error = ();

        fn try_out(&mut self, set: &ParameterSet) -> Result<f64, ()> {
            Ok(self.0(block(set)) as f64)
        }

        fn time(&mut self, set: &ParameterSet) -> Result<f64, ()> {
            Ok(self.1(block(set)) as f64)
        }

        fn goes_on(&self) -> bool {
            true
        }
    }

    fn winner(mut script: Script) -> Option<usize> {
        let set = |size| ParameterSet::from_values(Tunable::TrsvRoutine, vec![size]);
        let neighbours = |from: &ParameterSet| {
            [block(from) * 2, block(from) / 2].into_iter().filter(|size| (1..=64).contains(size)).map(set).collect()
        };
        climb(&set(8), neighbours, &mut script).unwrap().winner.map(|(set, _)| block(&set))
    }

    #[test]
    fn it_climbs_to_the_fastest_that_works() {
        assert_eq!(winner(Script(|size| size % 64, |size| size % 64)), Some(32));
    }

    #[test]
    fn a_lucky_first_timing_does_not_win() {
        assert_eq!(winner(Script(|size| size, |_| 8)), None);
        assert_eq!(winner(Script(|size| size, |size| size % 64)), None);
    }

    #[test]
    fn anything_that_works_beats_a_current_set_that_does_not() {
        assert_eq!(winner(Script(|size| size % 4, |size| size % 4)), Some(2));
    }
}
