//! What the binary says of itself.

#[expect(dead_code, reason = "these tests read only the output")]
mod common;

use common::dango;

/// The names that a help text lists under "Commands:".
fn commands(help: &str) -> Vec<&str> {
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    names.filter(|&name| name != "help").collect()
}

#[test]
fn every_commands_help_has_an_example_of_it() {
    let (mut waiting, mut seen) = (vec![Vec::<String>::new()], 0);
    while let Some(path) = waiting.pop() {
        let words = Vec::from_iter(path.iter().map(String::as_str).chain(["--help"]));
        let help = dango(&words, "").out;
        let examples = help.split_once("\nExample").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("dango {}", path.join(" "))), "{help}");
        waiting
            .extend(commands(&help).into_iter().map(|name| [&path[..], &[name.into()]].concat()));
        seen += 1;
    }
    assert!(seen > 15, "only {seen} commands were found");
}

#[test]
fn completions_know_every_command() {
    let help = dango(&["--help"], "").out;
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = dango(&["completions", shell], "").out;
        assert!(commands(&help).iter().chain(&["playouts"]).all(|word| script.contains(word)));
    }
}

#[test]
fn the_binary_carries_the_notices_of_its_font_and_network() {
    let notices = dango(&["licenses"], "").out;
    assert!(notices.contains("SIL OPEN FONT LICENSE") && notices.contains("CC0"));
}
