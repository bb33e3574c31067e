use super::*;
use crate::input::file::Description;

const MAZE: &str = "floor = '.'\nwall = '#'";

fn guess(cells: &str, stated: &str, samples: &[(&str, &str)]) -> Guess {
    let file = format!(
        "format = 2\nname = 'p'\ninferred = true\nstated = [{stated}]\n[input]\nlayout = ['rows cols', 'grid']\n\
         rows = {{ min = 1, max = 20 }}\ncols = {{ min = 1, max = 20 }}\n[cells]\n{cells}"
    );
    let puzzle = Puzzle::of_file(&Description::parse(&file).unwrap());
    let read = |&(rows, answer)| (input(puzzle.format(), rows), Answer::new(answer));
    Guess::new(&puzzle, &samples.iter().map(read).collect::<Vec<_>>())
}

fn input(format: &Format, rows: &str) -> Input {
    let rows: Vec<_> = rows.split('/').collect();
    format.parse_input(format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n"))).unwrap()
}

fn departures(guess: &Guess, rows: &str, answer: &str) -> Departures {
    guess.departures(&input(&guess.format, rows), Some(&Answer::new(answer)))
}

const MAZES: [(&str, &str); 2] = [("..#./#.../..#.", "5"), (".#.../.#.#./...#.", "10")];

#[test]
fn a_sample_departs_in_nothing_and_another_input_in_each_way_that_it_is_new() {
    let guess = guess(MAZE, "", &MAZES);
    for (rows, answer) in MAZES {
        assert_eq!(departures(&guess, rows, answer).weight(), 0);
    }
    let flat = departures(&guess, "......", "5");
    assert_eq!(
        flat.texts(),
        [
            "it has 1 row (they have at least 3)",
            "it has no `#`",
            "it has 6 columns (they have at most 5)"
        ]
    );
    assert!(flat.is_larger && !flat.is_unlikely() && !flat.is_in_answer);
    assert!(departures(&guess, ".....", "4").are_within(&flat));
    assert!(!flat.are_within(&departures(&guess, ".....", "4")));
}

#[test]
fn a_stated_limit_is_no_departure() {
    let guess = guess(MAZE, "'rows', 'cols'", &MAZES);
    assert_eq!(departures(&guess, "......", "5").texts(), ["it has no `#`"]);
    assert!(guess.has_stated_sizes());
}

#[test]
fn a_goal_out_of_reach_or_an_infinity_is_unlikely_unless_a_sample_has_one() {
    let parted = ("..#./#.#./..#.", "0");
    let guessed = guess(MAZE, "", &MAZES);
    assert!(departures(&guessed, parted.0, parted.1).is_unlikely());
    assert!(departures(&guessed, MAZES[0].0, "1000000000").is_unlikely());
    assert_eq!(departures(&guess(MAZE, "", &[MAZES[0], parted]), parted.0, parted.1).weight(), 0);
}

#[test]
fn a_border_counts_only_where_the_samples_have_cells_enough_to_show_one() {
    let numbers = "numbers = { min = 0, max = 9 }";
    let shown = guess(numbers, "", &[("00000/01200/03400/00000", "2")]);
    assert!(departures(&shown, "00000/01200/03410/00010", "2").is_unlikely());
    let by_chance = guess(numbers, "", &[("000/040/000", "2")]);
    assert!(!departures(&by_chance, "000/040/010", "2").is_unlikely());
}

#[test]
fn most_inputs_of_its_own_are_new_and_like_the_samples() {
    let guess = guess(MAZE, "", &MAZES);
    let inputs: std::collections::HashSet<_> =
        (0..200).map(|seed| guess.input(seed).unwrap().unwrap()).collect();
    assert!(inputs.iter().all(|input| guess.format.allows_input(input)));
    let alike = inputs.iter().filter(|input| guess.departures(input, None).weight() == 0).count();
    assert!(alike >= 80, "{alike}");
}
