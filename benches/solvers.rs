//! The exact solvers side by side. Each sample solves a batch of different grids, so that no branch
//! predictor can learn one.

use divan::Bencher;
use divan::counter::ItemsCount;
use gridiff::unstable::bench::{family, uniform};
use gridiff::{Grid, Puzzle};

fn main() {
    divan::main();
}

fn solve_all(
    bencher: Bencher<'_, '_>,
    puzzle: &Puzzle,
    solver: &str,
    grids: impl Iterator<Item = Grid>,
) {
    let (solver, grids): (_, Vec<_>) = (puzzle.solver(solver).unwrap(), grids.collect());
    let solve =
        || grids.iter().filter_map(|grid| solver.solve(divan::black_box(grid))).sum::<i64>();
    bencher.counter(ItemsCount::new(grids.len())).bench_local(solve);
}

#[divan::bench_group(sample_count = 30, sample_size = 1)]
mod delivery {
    use super::{Bencher, Puzzle, solve_all, uniform};

    const SOLVERS: [&str; 7] =
        ["bfs4d", "rules", "bitboard", "dijkstra", "legs", "astar", "two-phase"];

    fn random(bencher: Bencher<'_, '_>, solver: &str, side: usize, count: usize) {
        let puzzle = Puzzle::delivery();
        solve_all(bencher, puzzle, solver, uniform(puzzle, 17, side, side, 1).take(count));
    }

    #[divan::bench(args = SOLVERS.into_iter().chain(["brute-force"]))]
    fn random_4x4(bencher: Bencher<'_, '_>, solver: &str) {
        random(bencher, solver, 4, 5000);
    }

    #[divan::bench(args = SOLVERS)]
    fn random_7x7(bencher: Bencher<'_, '_>, solver: &str) {
        random(bencher, solver, 7, 2000);
    }

    #[divan::bench(args = SOLVERS)]
    fn random_50x50(bencher: Bencher<'_, '_>, solver: &str) {
        random(bencher, solver, 50, 50);
    }
}

#[divan::bench_group(sample_count = 10, sample_size = 1)]
mod wallbreak {
    use super::{Bencher, Puzzle, family, solve_all, uniform};

    const SOLVERS: [&str; 5] = ["bfs3d", "rules", "bitboard", "dijkstra", "two-sided"];

    fn largest(bencher: Bencher<'_, '_>, solver: &str, name: &str) {
        let puzzle = Puzzle::wallbreak();
        solve_all(bencher, puzzle, solver, family(puzzle, name, 1000, 1000).take(1));
    }

    /// Grids with a walk: the others mostly end in the first corner.
    fn random(bencher: Bencher<'_, '_>, solver: &str, percent: u32) {
        let puzzle = Puzzle::wallbreak();
        let solvable =
            uniform(puzzle, percent, 1000, 1000, 1).filter(|grid| puzzle.solve(grid) > 0);
        solve_all(bencher, puzzle, solver, solvable.take(2));
    }

    #[divan::bench(args = SOLVERS.into_iter().chain(["each-wall"]))]
    fn random_5x5(bencher: Bencher<'_, '_>, solver: &str) {
        let puzzle = Puzzle::wallbreak();
        solve_all(bencher, puzzle, solver, uniform(puzzle, 35, 5, 5, 1).take(5000));
    }

    #[divan::bench(args = SOLVERS)]
    fn largest_open(bencher: Bencher<'_, '_>, solver: &str) {
        largest(bencher, solver, "open");
    }

    #[divan::bench(args = SOLVERS)]
    fn largest_serpentine(bencher: Bencher<'_, '_>, solver: &str) {
        largest(bencher, solver, "serpentine");
    }

    #[divan::bench(args = SOLVERS)]
    fn largest_staircase(bencher: Bencher<'_, '_>, solver: &str) {
        largest(bencher, solver, "longest");
    }

    #[divan::bench(args = SOLVERS)]
    fn largest_20_percent(bencher: Bencher<'_, '_>, solver: &str) {
        random(bencher, solver, 20);
    }

    #[divan::bench(args = SOLVERS)]
    fn largest_30_percent(bencher: Bencher<'_, '_>, solver: &str) {
        random(bencher, solver, 30);
    }

    #[divan::bench(args = SOLVERS)]
    fn largest_40_percent(bencher: Bencher<'_, '_>, solver: &str) {
        random(bencher, solver, 40);
    }
}
