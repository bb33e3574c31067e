//! A folder of students' programs.

use crate::support::{Desk, example_text, has, right_c_after};

#[test]
#[ignore = "slow"]
fn each_student_gets_a_row_a_score_and_a_finding_of_their_own() {
    if has(&["gcc", "g++"]) {
        let desk = Desk::new();
        desk.write("=1+1/main.c", right_c_after("if(n==4)return 1"));
        desk.write("class/broken/main.c", "int main(){?}");
        desk.write("class/hangs/main.c", "int main(){for(;;);}");
        desk.write("class/right/main.c", right_c_after(""));
        desk.write("class/right/notes.txt", "");
        desk.write("class/tall/main.c", right_c_after("if(n==3)return 1"));
        desk.write("class/김민수/main.cpp", example_text("solutions/delivery/two_phase.cpp"));
        let hunt = "hunt delivery =1+1 class --cases 60 --time-limit 0.5 --csv a.csv --html a.html";
        desk.run(hunt).exits(3).says("class/broken/main.c could not run");

        let sheet = desk.read("a.csv");
        let mut reader =
            csv::Reader::from_reader(sheet.strip_prefix('\u{feff}').unwrap().as_bytes());
        let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
        let wanted = [
            ("'=1+1/main.c", "crash", 0.5..=0.99),
            ("class/broken/main.c", "could not run", 0.0..=0.0),
            ("class/hangs/main.c", "time-limit", 0.0..=0.0),
            ("class/right/main.c", "passed", 1.0..=1.0),
            ("class/tall/main.c", "crash", 0.5..=0.99),
            ("class/김민수/main.cpp", "wrong-answer", 0.5..=0.99),
        ];
        assert_eq!(rows.len(), wanted.len(), "{sheet}");
        for (row, (path, verdict, score)) in rows.iter().zip(wanted) {
            assert_eq!((&row[0], &row[1]), (path, verdict));
            assert!(score.contains(&row[2].parse::<f64>().unwrap()), "{row:?}");
            if !row[7].is_empty() {
                assert_eq!(desk.read(&row[7]), format!("{}\n", &row[4]));
            }
        }
        assert_eq!(&rows[4][7], "gridiff-out/class/tall/main-c.in");
        assert_eq!(&rows[5][3], "two-phase");
        assert!(desk.read("a.html").contains("<h2>two-phase <small>1 program"));
    }
}

#[test]
fn a_folder_without_a_source_is_refused_and_no_other_file_is_replaced() {
    let desk = Desk::new();
    desk.write("class/notes.txt", "mine");
    desk.run("hunt delivery class").refuses("there is no C, C++");
    desk.run("hunt delivery class --csv class/notes.txt").refuses("only a .csv file is replaced");
}
