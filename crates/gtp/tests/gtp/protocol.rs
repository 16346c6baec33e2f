//! Lines and responses, as GTP 2 defines them.

use crate::session::Session;

#[test]
fn a_response_carries_its_commands_id() {
    let output = Session::new().output("7 protocol_version\n8 frobnicate\n9\nclear_board\n");
    assert_eq!(output, "=7 2\n\n?8 unknown command\n\n?9 unknown command\n\n= \n\n");
}

#[test]
fn comments_blank_lines_and_control_characters_get_no_response() {
    let input = "\n# hello\n \t \r\n\x07\n\t1\tknown_command \t play# why not\r\nna\0m\x7fe\r\n";
    assert_eq!(Session::new().output(input), "=1 true\n\n= Dango\n\n");
}

#[test]
fn the_last_line_needs_no_newline() {
    assert_eq!(Session::new().output("name"), "= Dango\n\n");
}

#[test]
fn nothing_is_read_after_quit() {
    assert_eq!(Session::new().output("3 quit\nname\n"), "=3 \n\n");
}

#[test]
fn bytes_that_are_not_utf_8_are_refused_or_ignored_in_a_comment() {
    let output = Session::new().output(b"\xff\xfe\nplay b \xc3\nname # \xe9\n");
    let signs: Vec<&str> = output.split_terminator("\n\n").map(|response| &response[..1]).collect();
    assert_eq!(signs, ["?", "?", "="]);
}

#[test]
fn an_overlong_command_is_refused_whole_but_a_long_comment_is_fine() {
    let padding = "x".repeat(1 << 20);
    let output = Session::new().output(format!("5 known_command {padding}\nname #{padding}\n"));
    assert_eq!(output, "?5 syntax error: a command has at most 65536 bytes\n\n= Dango\n\n");
}

#[test]
fn every_listed_command_is_known_and_the_required_ones_are_listed() {
    let mut session = Session::new();
    let listed = session.run("list_commands");
    for name in listed.lines() {
        assert_eq!(session.run(&format!("known_command {name}")), "true");
    }
    let required = "protocol_version name version known_command list_commands quit boardsize \
                    clear_board komi play genmove";
    assert!(required.split(' ').all(|name| listed.lines().any(|line| line == name)));
    assert_eq!(session.run("known_command PLAY"), "false");
}

#[test]
fn the_standards_messages_are_exact() {
    let mut session = Session::new();
    session.run("boardsize 9");
    for (command, message) in [
        ("boardsize 4", "unacceptable size"),
        ("boardsize 26", "unacceptable size"),
        ("boardsize 99999999999999999999", "unacceptable size"),
        ("undo", "cannot undo"),
        ("play b K1", "illegal move"),
        ("fixed_handicap 1", "invalid number of stones"),
        ("fixed_handicap 10", "invalid number of stones"),
        ("fixed_handicap 258", "invalid number of stones"),
        ("place_free_handicap 81", "invalid number of stones"),
        ("set_free_handicap A1", "bad vertex list"),
        ("set_free_handicap A1 A1", "bad vertex list"),
        ("set_free_handicap A1 pass", "bad vertex list"),
        ("set_free_handicap A1 K1", "bad vertex list"),
    ] {
        assert_eq!(session.refusal(command), message, "{command}");
    }
    session.play("b E5");
    assert_eq!(session.refusal("play w E5"), "illegal move");
    for command in ["fixed_handicap 2", "place_free_handicap 2", "set_free_handicap A1 B2"] {
        assert_eq!(session.refusal(command), "board not empty");
    }
}

#[test]
fn malformed_arguments_are_syntax_errors() {
    let mut session = Session::new();
    let commands = "boardsize;boardsize -9;boardsize 9.0;komi nan;komi inf;komi 6,5;play;play b;\
        play red A1;play b A0;play b A1 B2;play b resign;genmove;genmove x;undo 2;\
        final_status_list;final_status_list happy;time_settings 1 2;time_left b soon 0;\
        kgs-time_settings fischer 1 2;dango-new deck=;dango-new deck=joker;dango-new mirror=maybe;\
        dango-new fast;dango-setup b;dango-setup b pass;dango-play b;dango-play b A1 pass;\
        dango-block b second;dango-score pass";
    for command in commands.split(';') {
        assert!(session.refusal(command).starts_with("syntax error: "), "{command}");
    }
}

#[test]
fn a_refusal_in_dango_names_its_cause() {
    let mut session = Session::new();
    session.run("boardsize 9;dango-new");
    assert_eq!(session.refusal("play b E5"), "illegal move: draw a card first");
    assert_eq!(session.refusal("dango-draw w"), "illegal move: it is not your turn");
    assert_eq!(session.refusal("dango-draw b joker"), "the deck has no card \"joker\"");
    assert_eq!(session.refusal("dango-new rounds=0"), "a game has 1 to 100 rounds");
    session.run("dango-draw b keima");
    assert_eq!(
        session.refusal("dango-play b A1 A2"),
        "illegal move: the points are not this shape"
    );
    assert_eq!(session.refusal("genmove b"), "illegal move: carry out the drawn card first");
    assert_eq!(session.refusal("dango-setup b A1"), "the game has begun");
}

#[test]
fn showboard_draws_the_board_and_the_cards() {
    let mut session = Session::new();
    session.run("boardsize 5;dango-new;dango-setup b A1;dango-setup w E4;dango-draw b free-card");
    let expected = "
   A B C D E
 5 . . . . . 5
 4 . . . . O 4
 3 . . . . . 3
 2 . . . . . 2
 1 X . . . . 1
   A B C D E
Black (X) has captured 0; round 1, 19 to draw; holds free-card
White (O) has captured 0; round 1, 18 to draw
Komi 1.5; White to play keima, doubled";
    assert_eq!(session.run("dango-draw w double;dango-draw w keima;showboard"), expected);
}
