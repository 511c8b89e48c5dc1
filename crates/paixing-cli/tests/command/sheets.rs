//! `--batch` on what spreadsheets save.

use serde_json::Value;

use crate::{answers, run};

const SPLIT: &str = "ddz split --batch";

#[test]
fn a_header_names_the_keys_and_other_columns_are_passed_over() {
    for sheet in [
        "index,hand\n1,34567\n2,34568\n3,335\n",
        "hand,answer\r\n34567,1\r\n34568,5\r\n335,2",
        ",hand\n0,34567\n1,34568\n2,335\n",
        "\u{FEFF}No;Hand ;Note\r1;34567;a, b\r2;34568\r3;335;\r",
        "id\thand\n#1\t3 4 5 6 7\n\t\n#2\t3,4,5,6,8\n# a comment\n#3\t335\n",
        "\"n\",\"hand\",\"note\"\n1,\"3,4,5,6,7\",\"two\n\n4,33\nlines\"\n2,34568,\"\"\"\"\n3,335,\n",
        "n,hand\n1,34567\nn,hand\n2,34568\n3,335\n",
        "hand\n34567\n3,4,5,6,8\n335\n",
    ] {
        assert_eq!(answers(SPLIT, sheet), "1\n5\n2\n", "{sheet:?}");
    }
    assert_eq!(answers(SPLIT, b"name,hand\n\xB4\xF3\xCD\xF5,35\n"), "2\n");

    let titled = run(SPLIT, "Hands for Monday,\n\nn,hand\n1,35\n");
    assert_eq!((titled.status, titled.out.as_str()), (0, "2\n"));
    assert!(titled.err.starts_with("<stdin>:1: passed over"));
}

#[test]
fn cells_are_options_of_any_type() {
    let plays = "hand,after\n44KK,33\n44KK,\n44KK,55\n";
    assert_eq!(
        answers("ddz plays --after QQ --batch", plays),
        "44:1 KK:1\nKK:1\nKK:1\n"
    );
    let endgames = "hands,Landlord,time-limit,all,played\n\
        9QQ / 339TTJA2,,1.5,TRUE,\n\
        35 / 4 / 6,1.0,,False,\n\
        9QQ / 339TTJA2,,,,\"[\"\"9\"\",\"\"J\"\",\"\"Q\"\"]\"\n";
    assert_eq!(
        answers("ddz endgame --batch", endgames),
        "wins QQ\nloses\nloses\n"
    );
    assert_eq!(
        answers("mj best --batch", "seen,dora\n1111m,5p\n"),
        "402653184\n"
    );
}

#[test]
fn without_a_header_columns_are_never_guessed_at() {
    for (question, line) in [
        ("ddz split", "2,34567"),
        ("ddz split", "34567\t2"),
        ("ddz split", "\"34567\";\"2\""),
        ("ddz split", "5,34567,2"),
        ("ddz plays", "44KK,33"),
        ("ddz plays", "K,3"),
        ("ddz endgame", "9QQ / 339TTJA2,2"),
        ("mj analyze", "123456789m3477s,5s"),
        ("mj analyze", "1112345678999m,5p"),
        ("mj analyze", "3467m55p19s,555z 789p"),
        ("mj best", "123m,5p"),
    ] {
        let run = run(&format!("{question} --batch"), line);
        assert_eq!((run.status, run.out.as_str()), (1, "error\n"), "{line}");
        assert!(run.err.contains("no header"), "{}", run.err);
    }
    for numbered in ["1,3,4,5\n2,3,4,5\n3,3,4,5\n", "1 345\n2 345\n3 345\n"] {
        assert_eq!(run(SPLIT, numbered).out, "error\n".repeat(3));
    }
    assert_eq!(run(SPLIT, "3\n35\n0 345\n").out, "1\n2\nerror\n");
    assert_eq!(
        answers(SPLIT, "3,4,5,6,7\n33, 44, 55\n\"2,34567\"\n"),
        "1\n1\n2\n"
    );
    assert_eq!(
        answers("mj analyze --batch", "123m,456p,789s,1122z\n1m,2m,3m,5p\n"),
        "0\n0\n"
    );
}

#[test]
fn a_bad_row_keeps_its_place() {
    for (row, cause) in [
        ("2,,x", "\"hand\" is missing"),
        ("2,#N/A,x", "error value"),
        ("2,3,4,5", "4 cells"),
        ("2,3.45678E+12,x", "spreadsheet"),
        ("2,3344556677889920,x", "spreadsheet"),
    ] {
        let run = run(SPLIT, format!("n,hand,note\n1,3,x\n{row}\n3,35,x\n"));
        assert_eq!(
            (run.status, run.out.as_str()),
            (1, "1\nerror\n2\n"),
            "{row}"
        );
        assert!(
            run.err.starts_with("<stdin>:3: ") && run.err.contains(cause),
            "{}",
            run.err
        );
    }
    let unclosed = run(SPLIT, "hand,note\n3,x\n35,\"oops\n357,x\n");
    assert_eq!((unclosed.status, unclosed.out.as_str()), (1, "1\nerror\n"));
    assert!(unclosed.err.starts_with("<stdin>:3: a quote"));
}

#[test]
fn answers_can_be_matched_to_their_rows() {
    let row = |at: usize| format!("\"a\nb\",{}\n\n", ["3", "35", "1"][at % 3]);
    let sheet = format!("note,hand\n{}", String::from_iter((0..30_000).map(row)));
    let expected =
        (0..30_000).map(|at| format!("{}\t{}\n", 2 + 3 * at, ["1", "2", "error"][at % 3]));
    assert!(run("ddz split --batch --numbered", &sheet).out == String::from_iter(expected));

    // A quoted cell may be so long that some pieces of it have no quote.
    let rows = "x,35\n".repeat(100_000);
    let sheet = format!("note,hand\n{rows}\"{rows}\",357\n{rows}");
    let twos = "2\n".repeat(100_000);
    assert!(answers(SPLIT, sheet) == format!("{twos}3\n{twos}"));

    let objects = answers("ddz split --batch --numbered --json", "3\n\n35\n");
    let line = |object| serde_json::from_str::<Value>(object).unwrap()["line"].clone();
    assert_eq!(Vec::from_iter(objects.lines().map(line)), [1, 3]);
}
