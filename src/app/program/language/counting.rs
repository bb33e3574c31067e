//! Makes a copy of a source that counts how often each loop and function runs.

use super::syntax::{Node, Syntax};

/// What the copy's last line of standard error begins with. The counts follow, in the order of the source.
const REPORT: &str = "gridiff_counts";

/// How to count in one language. `SITE` stands for a body's number, and `SITES` for how many there are.
pub(crate) struct Counting {
    /// A query for the body of each loop and function.
    pub bodies: &'static str,
    /// The statement that counts one run.
    pub tick: &'static str,
    /// Declares the counts, and prints them at the exit.
    pub keeper: &'static str,
    /// Without braces, the keeper goes first. With them it goes last, where it disturbs no header.
    pub has_braces: bool,
}

impl Counting {
    pub const NONE: Self = Self { bodies: "", tick: "", keeper: "", has_braces: true };

    pub const C: Self = Self {
        bodies: "[(for_statement body: (_) @it) (while_statement body: (_) @it) (do_statement body: (_) @it)
            (function_definition body: (compound_statement) @it)]",
        tick: "extern long long gridiff_counts[]; gridiff_counts[SITE]++;",
        keeper: r#"
#include <stdio.h>
long long gridiff_counts[SITES];
__attribute__((destructor)) static void gridiff_report(void) {
    fputs("\ngridiff_counts", stderr);
    for (long site = 0; site < SITES; site++) fprintf(stderr, " %lld", gridiff_counts[site]);
}
"#,
        has_braces: true,
    };

    pub const JAVA: Self = Self {
        bodies: "[(for_statement body: (_) @it) (enhanced_for_statement body: (_) @it) (while_statement body: (_) @it)
            (do_statement body: (_) @it) (method_declaration body: (_) @it)]",
        tick: "GridiffCounts.all[SITE]++;",
        keeper: r#"
final class GridiffCounts extends Thread {
    static final long[] all = new long[SITES];
    static { Runtime.getRuntime().addShutdownHook(new GridiffCounts()); }
    public void run() {
        StringBuilder line = new StringBuilder("\ngridiff_counts");
        for (long count : all) line.append(' ').append(count);
        System.err.println(line);
    }
}
"#,
        has_braces: true,
    };

    pub const JAVASCRIPT: Self = Self {
        bodies: "[(for_statement body: (_) @it) (for_in_statement body: (_) @it) (while_statement body: (_) @it)
            (do_statement body: (_) @it) (function_declaration body: (_) @it) (arrow_function body: (statement_block) @it)]",
        tick: "gridiff_counts()[SITE]++;",
        keeper: r#"
function gridiff_counts() {
    if (!gridiff_counts.all) {
        gridiff_counts.all = Array(SITES).fill(0);
        process.on("exit", () => require("fs").writeSync(2, "\ngridiff_counts " + gridiff_counts.all.join(" ")));
    }
    return gridiff_counts.all;
}
"#,
        has_braces: true,
    };

    pub const PYTHON: Self = Self {
        bodies: "[(for_statement body: (_) @it) (while_statement body: (_) @it) (function_definition body: (_) @it)]",
        tick: "gridiff_counts[SITE] += 1",
        keeper: r#"gridiff_counts = [0] * SITES
__import__("atexit").register(lambda: print("\ngridiff_counts", *gridiff_counts, file=__import__("sys").__stderr__))
"#,
        has_braces: false,
    };

    /// The copy, and the body behind each count. `None` if there is nothing to count.
    pub fn copy<'a>(&self, syntax: &'a Syntax) -> Option<(String, Vec<Node<'a>>)> {
        let (bodies, mut insertions) = (syntax.find(self.bodies), Vec::new());
        for (site, body) in bodies.iter().enumerate() {
            let (tick, start) = (self.tick.replace("SITE", &site.to_string()), body.start_byte());
            let before = syntax.code[..start].rsplit('\n').next().unwrap_or_default();
            if self.has_braces {
                insertions
                    .extend([(start, format!("{{ {tick} ")), (body.end_byte(), "}".to_owned())]);
            } else if before.trim().is_empty() {
                insertions.push((start, format!("{tick}\n{before}")));
            } else {
                insertions.push((start, format!("{tick}; ")));
            }
        }
        insertions.sort_by_key(|&(offset, _)| std::cmp::Reverse(offset));
        let mut code = syntax.code.clone();
        for (offset, text) in insertions {
            code.insert_str(offset, &text);
        }
        let keeper = self.keeper.replace("SITES", &bodies.len().to_string());
        let code = if self.has_braces { code + &keeper } else { keeper + &code };
        (!bodies.is_empty()).then_some((code, bodies))
    }
}

/// The counts that a copy has printed.
pub(crate) fn counts_in(stderr: &str) -> Option<Vec<u64>> {
    let line = stderr.lines().rev().find_map(|line| line.strip_prefix(REPORT))?;
    line.split_whitespace().map(|count| count.parse().ok()).collect()
}
