//! Reading model files, good and bad. The small one here is written by the test.

use std::io::{self, BufReader, Read, Write};

use dango_net::{Evaluator, ModelError, Network, Position, Symmetry};
use dango_rules::{Action, Color, Game, Settings, Size};
use dango_test_inputs::{needs, path_to};
use flate2::Compression;
use flate2::write::GzEncoder;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// A network of version 8 with a plain and a pooling block of three channels, as text.
fn small_model(weight: impl Fn(usize) -> f32) -> String {
    let floats = |count: usize| (0..count).map(|it| format!("{} ", weight(it))).collect::<String>();
    let filter = |width: usize, inputs: usize, outputs: usize| {
        let weights = floats(width * width * inputs * outputs);
        format!("filter {width} {width} {inputs} {outputs} 1 1 {weights}\n")
    };
    let dense = |inputs: usize, outputs: usize| {
        format!("dense {inputs} {outputs} {}\n", floats(inputs * outputs))
    };
    let biased =
        |inputs, outputs| format!("{}bias {outputs} {}\n", dense(inputs, outputs), floats(outputs));
    let norm = "norm 3 0.001 0 1  0 0 0  1 1 1  0.1 0.2 0.3 relu\n";
    let (wide, point) = (filter(3, 3, 3), filter(1, 3, 3));
    [
        format!("small 8 22 19\ntrunk 2 3 3 3 3 3\n{}{}", filter(5, 22, 3), dense(19, 3)),
        format!("ordinary_block plain {norm}{wide}{norm}{wide}"),
        format!("gpool_block pooling {norm}{wide}{wide}{norm}{}{norm}{wide}{norm}", dense(9, 3)),
        format!(
            "policy {point}{point}{norm}{}{norm}{}{}",
            dense(9, 3),
            filter(1, 3, 1),
            dense(9, 1)
        ),
        format!(
            "value {point}{norm}{}relu {}{}{}",
            biased(9, 2),
            biased(2, 3),
            biased(2, 4),
            filter(1, 3, 1)
        ),
    ]
    .concat()
}

fn usual_model() -> String {
    small_model(|index| (index % 7) as f32 / 20.0 - 0.1)
}

fn gzipped(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

fn opening(lines: u8) -> Position {
    let game = Game::new(Settings::go(Size::new(lines).unwrap())).unwrap();
    Position::new(&game, Color::Black).after("C4".parse().ok())
}

fn refusal(file: impl AsRef<[u8]>) -> ModelError {
    Network::from_bytes(file.as_ref()).unwrap_err()
}

#[test]
fn a_file_gives_the_same_network_compressed_or_not_and_with_windows_line_ends() {
    let text = usual_model();
    let files =
        [text.clone().into_bytes(), gzipped(&text), text.replace('\n', "\r\n").into_bytes()];
    let [plain, others @ ..] = files.map(|file| {
        let network = Network::from_bytes(&file).unwrap();
        assert_eq!(network.name(), "small");
        Evaluator::new(&network).evaluate(&opening(9), Symmetry::IDENTITY)
    });
    assert_eq!(others, [plain.clone(), plain]);
}

#[test]
fn a_position_gets_the_same_answer_in_any_batch() {
    let mut evaluator = Evaluator::new(&Network::from_bytes(usual_model().as_bytes()).unwrap());
    let sizes = [9; 11].into_iter().chain([19, 19, 19, 5, 25]).enumerate();
    let batch = Vec::from_iter(sizes.map(|(index, lines)| (opening(lines), Symmetry::new(index))));
    let alone =
        Vec::from_iter(batch.iter().map(|(position, way)| evaluator.evaluate(position, *way)));
    assert_eq!(evaluator.evaluate_all(&batch), alone);
}

#[test]
fn another_version_is_refused_by_name_before_the_rest_is_read() {
    for version in [5, 15] {
        let header = format!("kata1-b28 {version} 22 19\n");
        let endless = BufReader::new(header.as_bytes().chain(io::repeat(b'x')));
        let message = Network::read(endless).unwrap_err().to_string();
        assert!(message.starts_with(&format!("kata1-b28 is a KataGo model of version {version}")));
    }
}

#[test]
fn other_files_are_no_models() {
    let files: [&[u8]; 5] =
        [b"", b"(;SZ[9];B[ee])", b"<html> 404 not found", &[0x1f; 99], &[b' '; 9999]];
    for file in files {
        assert_eq!(refusal(file), ModelError::NotAModel);
    }
}

#[test]
fn sizes_past_the_limits_are_refused_before_their_weights_are_read() {
    let text = usual_model();
    for (usual, huge) in [
        ("trunk 2", "trunk 9999999"),
        ("5 5 22 3", "5 5 22 99999999999"),
        ("5 5 22 3", "5 5 22 600"),
    ] {
        assert_eq!(refusal(text.replacen(usual, huge, 1)), ModelError::TooLarge, "{huge}");
    }
}

#[test]
fn damage_is_refused_with_its_cause() {
    let text = usual_model();
    let mut wrong_checksum = gzipped(&text);
    *wrong_checksum.iter_mut().nth_back(5).unwrap() ^= 1;
    let cases: [(Vec<u8>, &str); 8] = [
        (text[..text.len() - 12].into(), "ends too soon"),
        (gzipped(&text)[..300].into(), "damaged"),
        (wrong_checksum, "checksum"),
        (format!("{text} more").into(), "more after it"),
        (text.replacen("-0.1", "NaN", 1).into(), "filter has a weight that is no number"),
        (text.replacen("1 1 1  0.1", "1 -1 1  0.1", 1).into(), "norm has an impossible variance"),
        (
            text.replacen("dense 19 3", "dense 19 4", 1).into(),
            "dense has the wrong number of channels",
        ),
        (text.replacen("ordinary_block", "dilated_block", 1).into(), "unknown kind of block"),
    ];
    for (file, cause) in cases {
        let message = refusal(file).to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn no_change_to_a_file_makes_it_panic_or_answer_with_no_number() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut files = vec![small_model(|index| if index % 2 == 0 { 3e38 } else { -3e38 })];
    let text = usual_model();
    let words = Vec::from_iter(text.split_whitespace());
    let of_structure = Vec::from_iter((0..words.len()).filter(|&at| !words[at].contains('.')));
    for _ in 0..300 {
        let mut words = words.clone();
        let at = of_structure[rng.random_range(0..of_structure.len())];
        words[at] = ["", "0", "1", "2", "-1", "1e30", "@BIN@", "3 3"][rng.random_range(0..8)];
        files.push(words.join(" "));
    }
    let networks =
        Vec::from_iter(files.iter().filter_map(|it| Network::from_bytes(it.as_bytes()).ok()));
    assert!((2..files.len()).contains(&networks.len()));
    for network in networks {
        let evaluation = Evaluator::new(&network).evaluate(&opening(5), Symmetry::IDENTITY);
        let figures = [evaluation.lead, evaluation.win_rate, evaluation.score_deviation];
        let chances = evaluation.policy.iter().map(|(_, chance)| chance);
        assert!(chances.chain(&figures).chain(&evaluation.ownership).all(|it| it.is_finite()));
    }
}

#[test]
fn a_very_long_game_is_dropped_without_overflowing_the_stack() {
    let mut settings = Settings::go(Size::new(5).unwrap());
    settings.free_order = true;
    let mut game = Game::new(settings).unwrap();
    for color in Color::BOTH.into_iter().cycle().take(50_000) {
        game.apply(color, Action::pass()).unwrap();
    }
    assert_eq!(Position::new(&game, Color::Black).passes(), 50_000);
}

#[needs(networks)]
#[test]
fn katagos_older_networks_are_refused_by_name() {
    let file = path_to!(networks).join("g103-b6c96-s103408384-d26419149.txt.gz");
    assert!(matches!(
        refusal(std::fs::read(file).unwrap()),
        ModelError::Version { version: 5, .. }
    ));
}
