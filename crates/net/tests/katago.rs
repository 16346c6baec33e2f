//! Our answers against those of KataGo's own `kata-raw-nn`, on seeded games.

use std::fmt::Write as _;
use std::io::Write as _;
use std::process::{Command, Stdio};

use dango_net::{Evaluation, Evaluator, Network, Position, Symmetry};
use dango_rules::{Action, Color, Game, Komi, Point, RuleSet, Settings, Size};
use dango_test_inputs::{needs, path_to};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const CONFIG: &str = "rules=japanese,numSearchThreads=1,maxVisits=1,logAllGTPCommunication=false,\
                      logSearchInfo=false,logToStderr=false,ponderingEnabled=false,\
                      assumeMultipleStartingBlackMovesAreHandicap=false,nnCacheSizePowerOfTwo=8";

fn katago_rules(rules: RuleSet) -> &'static str {
    match rules {
        RuleSet::Simple => r#"{"ko":"SIMPLE","scoring":"TERRITORY","tax":"NONE","suicide":false}"#,
        RuleSet::Chinese => "chinese-kgs",
        other => other.id(),
    }
}

/// The commands for KataGo, and for each `kata-raw-nn` among them, the game and the symmetry.
#[derive(Default)]
struct Script {
    commands: String,
    questions: Vec<(Game, usize)>,
}

impl Script {
    /// Plays random stones, mostly in contact, which makes many ladders, kos and captures.
    fn add_game(&mut self, settings: Settings, questions: usize, rng: &mut impl Rng) {
        let (size, komi, rules) = (settings.size(), settings.komi, katago_rules(settings.rules));
        let commands = &mut self.commands;
        writeln!(commands, "boardsize {size}\nclear_board\nkata-set-rules {rules}\nkomi {komi}")
            .unwrap();
        if settings.handicap > 0 {
            let stones = settings.start.stones(Color::Black).iter().map(|it| format!(" {it}"));
            writeln!(commands, "set_free_handicap{}", stones.collect::<String>()).unwrap();
        }
        let mut game = Game::new(settings).unwrap();
        let length = size.points().len() * 3 / 2;
        for _ in 0..length {
            let position = Position::new(&game, game.turn());
            let legal = position.legal_points();
            assert_eq!(legal, game.placements().iter().flat_map(|it| it.iter()).collect());
            let has_ko = game.board().empty_points().iter().any(|point| {
                let refusal = game.preview(game.turn(), &Action::stone(point)).err();
                matches!(refusal, Some(dango_rules::Refusal::Ko | dango_rules::Refusal::Superko))
            });
            let interest = if has_ko || position.passes() > 0 { 4 } else { 1 };
            if rng.random_range(0..length) < questions * interest {
                let symmetry = rng.random_range(0..8);
                writeln!(commands, "kata-raw-nn {symmetry}").unwrap();
                self.questions.push((game.clone(), symmetry));
            }

            let contact = legal & game.board().stones(game.turn().opponent()).neighbors();
            let choices = if contact.is_empty() || rng.random_bool(0.3) { legal } else { contact };
            let stone = Vec::from_iter(choices.iter()).choose(rng).copied();
            let played = stone.filter(|_| position.passes() > 0 || rng.random_bool(0.97));
            if played.is_none() && position.passes() > 0 {
                return;
            }
            let vertex = played.map_or("pass".into(), |point| point.to_string());
            writeln!(commands, "play {} {vertex}", game.turn().name()).unwrap();
            game.apply(game.turn(), Action::Play(Vec::from_iter(played))).unwrap();
        }
    }

    fn check(&self, file: &str) {
        let model = path_to!(networks).join(file);
        let mut katago = Command::new(path_to!(katago))
            .args(["gtp", "-config", "/dev/null", "-override-config", CONFIG, "-model"])
            .arg(&model)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut input, commands) = (katago.stdin.take().unwrap(), self.commands.clone());
        std::thread::spawn(move || input.write_all(commands.as_bytes()));
        let output = katago.wait_with_output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert_eq!(text.lines().find(|line| line.starts_with('?')), None);
        let answers: Vec<_> = text.split("symmetry").skip(1).collect();
        assert_eq!(
            answers.len(),
            self.questions.len(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );

        let network = Network::from_bytes(&std::fs::read(model).unwrap()).unwrap();
        let positions = self
            .questions
            .iter()
            .map(|(game, symmetry)| (Position::new(game, game.turn()), Symmetry::new(*symmetry)));
        let evaluations = Evaluator::new(&network).evaluate_all(&Vec::from_iter(positions));
        for ((ours, theirs), (game, _)) in evaluations.iter().zip(answers).zip(&self.questions) {
            compare(ours, theirs, game);
        }
    }
}

fn compare(ours: &Evaluation, answer: &str, game: &Game) {
    let numbers = |key: &str| -> Vec<f32> {
        let words = answer.split_whitespace().skip_while(|&word| word != key).skip(1);
        words.map_while(|word| word.parse().ok()).collect()
    };
    let assert_near = |what: &str, ours: f32, theirs: f32, tolerance: f32| {
        let (rules, last) = (game.settings().rules, game.steps().last().map(|step| &step.action));
        let context = format!("{rules}, {:?} after {last:?}{:?}", game.turn(), game.board());
        assert!((ours - theirs).abs() < tolerance, "{what}: {ours}, not {theirs}, in {context}");
    };
    let size = game.board().size();
    let index = |point: Point| {
        usize::from(size.lines() - 1 - point.row()) * usize::from(size.lines())
            + usize::from(point.column())
    };
    let sign = if game.turn() == Color::White { 1.0 } else { -1.0 };
    let value = numbers("whiteWin")[0] - numbers("whiteLoss")[0];
    assert_near("value", 2.0 * ours.win_rate - 1.0, sign * value, 0.001);
    assert_near("score", ours.score, sign * numbers("whiteScoreSelfplay")[0], 0.01);
    assert_near("lead", ours.lead, sign * numbers("whiteLead")[0], 0.01);

    let (policy, ownership) = (numbers("policy"), numbers("whiteOwnership"));
    let legal = policy.iter().filter(|chance| !chance.is_nan()).count();
    assert_near("legal moves", ours.policy.len() as f32, legal as f32 + 1.0, 0.5);
    for &(played, chance) in &ours.policy {
        let theirs = played.map_or_else(|| numbers("policyPass")[0], |point| policy[index(point)]);
        assert_near("policy", chance, theirs, 0.001);
    }
    for (point, &owner) in size.points().iter().zip(&ours.ownership) {
        assert_near("ownership", owner, sign * ownership[index(point)], 0.001);
    }
}

fn script(sizes: impl IntoIterator<Item = u8>, questions: usize, seed: u64) -> Script {
    let (mut script, mut rng) = (Script::default(), Xoshiro256PlusPlus::seed_from_u64(seed));
    for lines in sizes {
        for &rules in RuleSet::ALL {
            let mut settings = Settings::go(Size::new(lines).unwrap());
            settings.rules = rules;
            settings.komi = Komi::new(f64::from(rng.random_range(-20..30)) / 2.0).unwrap();
            if lines >= 7 && rng.random_bool(0.3) {
                settings = settings.with_fixed_handicap(rng.random_range(2..=4)).unwrap();
            }
            script.add_game(settings, questions, &mut rng);
        }
    }
    assert!(script.questions.len() >= 10);
    script
}

#[needs(katago)]
#[test]
fn b6c96_answers_as_in_katago_on_every_size_under_every_rule_set() {
    script(5..=19, 2, 1).check("g170-b6c96-s175395328-d26788732.bin.gz");
}

#[needs(katago)]
#[test]
fn small_boards_with_many_kos_and_eyes_answer_as_in_katago() {
    script([5, 5, 5, 6, 7], 12, 2).check("g170-b6c96-s175395328-d26788732.txt.gz");
}

#[needs(katago)]
#[test]
fn b10c128_answers_as_in_katago() {
    script([9, 19], 2, 3).check("g170e-b10c128-s1141046784-d204142634.bin.gz");
}
