//! Keeps the manual true.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{Desk, ROOT, has, names_in};

fn read(path: &str) -> String {
    fs::read_to_string(format!("{ROOT}/{path}")).unwrap()
}

fn pages() -> Vec<String> {
    let docs = names_in(&Path::new(ROOT).join("docs")).into_iter().filter(|name| name != "figures");
    docs.map(|name| format!("docs/{name}"))
        .chain(["README.md".into(), "README.ko.md".into()])
        .collect()
}

/// The bodies of the fenced blocks of one language.
fn blocks(text: &str, language: &str) -> Vec<String> {
    let fenced = text.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .map(str::to_owned)
        .collect()
}

/// The arguments of a line that runs gridiff, without its comment.
fn arguments(line: &str) -> Option<&str> {
    let line = line.trim_start_matches("$ ").split("  #").next()?;
    line.strip_prefix("gridiff ").or_else(|| line.strip_prefix("cargo run --release -- "))
}

#[test]
fn every_command_in_the_manual_has_real_flags() {
    let (desk, mut checked) = (Desk::new(), 0);
    for page in pages() {
        for line in
            [blocks(&read(&page), "sh"), blocks(&read(&page), "console")].concat().join("").lines()
        {
            let Some(arguments) = arguments(line) else { continue };
            let arguments =
                arguments.split(" -- ").next().unwrap().split(['|', '>']).next().unwrap();
            let done = desk.run(&format!("{arguments} --help"));
            assert_eq!(done.code, Some(0), "{page}: {line}\n{}", done.err);
            checked += 1;
        }
    }
    assert!(checked > 25, "{checked}");
}

/// Times differ from run to run, and so does how many grids there is time for.
fn without_times(line: &str) -> &str {
    let line = line.split_once(" passes all ").map_or(line, |(before, _)| before);
    line.split_once(" s to build").map_or(line, |(before, _)| before.rsplit_once(" (").unwrap().0)
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn the_readmes_show_real_output() {
    if has(&["g++"]) {
        let desk = Desk::new();
        std::os::unix::fs::symlink(format!("{ROOT}/examples"), desk.path("examples")).unwrap();
        let shown =
            [blocks(&read("README.md"), "console"), blocks(&read("README.ko.md"), "console")]
                .concat();
        assert!(shown.len() >= 2);
        for block in shown {
            let (command, output) = block.split_once('\n').unwrap();
            let words = shlex::split(arguments(command).unwrap()).unwrap();
            let real = desk.command(&[]).args(words).env("LC_ALL", "C.UTF-8").output().unwrap();
            let real = String::from_utf8(real.stdout).unwrap();
            let mut real_lines = real.lines().map(without_times);
            for line in output.lines().filter(|&line| line != "...").map(without_times) {
                assert!(
                    real_lines.any(|real| real == line),
                    "{command} does not print {line:?} in:\n{real}"
                );
            }
        }
    }
}

#[test]
fn every_command_has_an_example_and_every_flag_is_in_the_manual() {
    let (desk, manual) = (Desk::new(), read("docs/commands.md"));
    let below = |command: &str| -> Vec<String> {
        let help = desk.run(&format!("{command} --help")).out;
        let listed =
            help.split_once("Commands:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
        let names =
            listed.filter_map(|line| line.split_whitespace().next()).filter(|&name| name != "help");
        names.map(|name| format!("{command} {name}").trim().to_owned()).collect()
    };
    for command in [below(""), below("corpus")].concat() {
        let help = desk
            .run(&format!("{command} --help"))
            .says("Example")
            .says(&format!("gridiff {command}"))
            .out;
        let flags = help.lines().filter(|line| line.trim_start().starts_with('-'));
        for flag in
            flags.filter_map(|line| line.split_whitespace().find(|word| word.starts_with("--")))
        {
            assert!(manual.contains(flag), "{command} {flag}");
        }
    }
    desk.run("--version").says(env!("CARGO_PKG_VERSION"));
    desk.run("completions zsh").says("--sanitize");
}

#[test]
fn the_file_map_lists_what_there_is() {
    let architecture = read("docs/architecture.md");
    let mapped: Vec<_> = architecture
        .lines()
        .take_while(|line| !line.starts_with("## "))
        .filter_map(|line| line.strip_prefix("| `")?.split('`').next())
        .collect();
    for path in &mapped {
        assert!(Path::new(ROOT).join(path).exists(), "{path} is gone");
    }
    for name in names_in(&Path::new(ROOT).join("src")) {
        assert!(
            mapped.iter().any(|path| path.trim_end_matches('/') == format!("src/{name}")),
            "src/{name} is not mapped"
        );
    }
}

#[test]
fn links_lead_somewhere() {
    for page in pages() {
        let text = read(&page);
        for link in text.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
            if link.starts_with("https://") {
                continue;
            }
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let here = Path::new(ROOT).join(&page);
            let target = if file.is_empty() { here } else { here.with_file_name(file) };
            assert!(target.exists(), "{page}: {link}");
            assert!(
                anchor.is_empty() || anchors(&target).contains(&anchor.into()),
                "{page}: {link}"
            );
        }
    }
}

fn anchors(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap().to_lowercase();
    let headings = text.lines().filter_map(|line| line.strip_prefix('#')?.split_once(' '));
    let is_dropped = |c: char| !c.is_alphanumeric() && !" -".contains(c);
    headings.map(|(_, heading)| heading.replace(is_dropped, "").replace(' ', "-")).collect()
}

#[test]
fn the_lists_of_puzzles_are_the_catalogues() {
    let listed = Desk::new().run("list --json").exits(0).json();
    let puzzles = listed["puzzles"].as_array().unwrap();
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let (mut numbers, mut rows) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for puzzle in puzzles {
        let [judge, name, number, url] =
            ["judge", "name", "alias", "url"].map(|k| text(&puzzle[k]));
        rows.push(format!("| {judge} | `{name}` | [{}]({url}) |\n", text(&puzzle["titles"][0])));
        numbers.entry(judge).or_default().push(number);
    }
    rows.sort_by_key(|row| row.split('`').next().map(str::to_owned));
    let short = numbers.iter().map(|(judge, all)| format!("| {judge} | {} |\n", all.join(", ")));
    let (short, long) = (short.collect::<Vec<_>>().concat(), rows.concat());
    for (page, table) in
        [("README.md", &short), ("README.ko.md", &short), ("docs/catalogue.md", &long)]
    {
        if std::env::var_os("GRIDIFF_BLESS").is_some() {
            let text = read(page);
            let start = text.find("|\n| AtCoder |").unwrap() + 2;
            let end = start + text[start..].find("\n\n").unwrap() + 1;
            let path = Path::new(crate::support::ROOT).join(page);
            fs::write(path, [&text[..start], table, &text[end..]].concat()).unwrap();
        }
        assert!(
            read(page).contains(&format!("|\n{table}\n")),
            "GRIDIFF_BLESS=1 rewrites {page} with:\n{table}"
        );
    }
}

#[test]
fn both_readmes_give_the_same_commands_and_links() {
    let [english, korean] = ["README.md", "README.ko.md"].map(|page| {
        let text = read(page);
        let code = [blocks(&text, "sh"), blocks(&text, "console")].concat().concat();
        let commands = code.lines().map(|line| line.split("  #").next().unwrap().trim_end());
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        let mut links: Vec<_> = links.filter(|link| !link.starts_with("README")).collect();
        links.sort_unstable();
        commands.chain(links).map(str::to_owned).collect::<Vec<_>>()
    });
    assert_eq!(english, korean);
}
