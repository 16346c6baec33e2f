use super::repetition::Seen;
use super::state::State;
use crate::{
    Action, Board, ByColor, Card, Color, Count, Komi, Move, PointSet, Refusal, Settings,
    SettingsError, Snapshot, Step, Task, Terms,
};

/// A game of Go or Dango: its settings, the actions so far, and the state that they lead to.
#[derive(Debug, PartialEq, Eq)]
pub struct Game {
    settings: Settings,
    steps: Vec<Step>,
    state: State,
    seen: Seen,
}

impl Clone for Game {
    /// A copy is usually made to take one more action, which would otherwise copy the steps again.
    fn clone(&self) -> Self {
        let mut steps = Vec::with_capacity(self.steps.len() + 1);
        steps.extend_from_slice(&self.steps);
        Self {
            settings: self.settings.clone(),
            steps,
            state: self.state.clone(),
            seen: self.seen.clone(),
        }
    }
}

/// What a legal action would do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preview {
    /// The board after it.
    pub board: Board,
    /// What each side would have captured in all.
    pub prisoners: ByColor<u32>,
    /// The move that it would complete.
    pub completed: Option<Move>,
}

impl Game {
    /// Checks the settings and starts a game.
    pub fn new(settings: Settings) -> Result<Self, SettingsError> {
        settings.check()?;
        Ok(Self::start(settings))
    }

    fn start(settings: Settings) -> Self {
        Self {
            state: State::new(&settings),
            seen: Seen::new(settings.rules.repetition()),
            steps: Vec::new(),
            settings,
        }
    }

    /// Takes an action and says what it did, or refuses it and changes nothing.
    pub fn apply(&mut self, color: Color, action: Action) -> Result<&Step, Refusal> {
        let (next, completed) = self.state.after(&self.settings, &self.seen, color, &action)?;
        if completed.is_some() {
            self.seen.remember(&self.state.board_state.board, color);
            self.seen.remember(&next.board_state.board, next.turns.mover);
        }
        self.state = next;
        Ok(self.steps.push_mut(Step { color, action, completed }))
    }

    /// Says what [`Self::apply`] would do, without doing it.
    pub fn preview(&self, color: Color, action: &Action) -> Result<Preview, Refusal> {
        let (next, completed) = self.state.after(&self.settings, &self.seen, color, action)?;
        Ok(Preview {
            board: next.board_state.board,
            prisoners: next.board_state.prisoners,
            completed,
        })
    }

    /// Takes back the last action. It replays the others, so it costs as much as they did.
    pub fn undo(&mut self) -> Option<Step> {
        let last = self.steps.last()?.clone();
        *self = self.rewound_to(self.steps.len() - 1);
        Some(last)
    }

    /// The game as it stood after its first `actions` actions.
    pub fn rewound_to(&self, actions: usize) -> Self {
        let mut game = Self::start(self.settings.clone());
        for step in self.steps.iter().take(actions) {
            game.apply(step.color, step.action.clone()).expect("replay is exact");
        }
        game
    }

    /// The settings that the game was started with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes komi, which no action depends on.
    pub fn set_komi(&mut self, komi: Komi) {
        self.settings.komi = komi;
    }

    /// The actions so far, with what each did.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        &self.state.board_state.board
    }

    /// How many stones each side has captured.
    pub fn prisoners(&self) -> ByColor<u32> {
        self.state.board_state.prisoners
    }

    /// Who is to act or, once the game is over, would be if it resumed.
    pub fn turn(&self) -> Color {
        self.state.turns.mover
    }

    /// Whether two passes have ended play.
    pub fn is_over(&self) -> bool {
        self.state.over
    }

    /// Who made the previous move, if it was a pass: a pass by the other side now ends the game.
    pub fn just_passed(&self) -> Option<Color> {
        self.state.passed
    }

    /// The board that ko forbids the next placement to bring back.
    pub fn board_before_previous_move(&self) -> Option<&Board> {
        self.state.before_previous_move()
    }

    /// The card that waits to be carried out.
    pub fn drawn_card(&self) -> Option<&Card> {
        self.state.drawn.as_ref()
    }

    /// Whether a Double was drawn in the move under way.
    pub fn is_doubled(&self) -> bool {
        self.state.turns.doubled
    }

    /// The moves still to finish under an announced Free card: 2, 1, or 0 in any other turn.
    pub fn free_moves_left(&self) -> u8 {
        self.state.turns.free_moves_left
    }

    /// A player's undrawn cards of this round, sorted by id.
    pub fn pile(&self, color: Color) -> &[Card] {
        &self.state.turns.hands[color].pile
    }

    /// The cards that a player has drawn in this round, in order.
    pub fn dealt(&self, color: Color) -> &[Card] {
        &self.state.turns.hands[color].dealt
    }

    /// The Free cards and Free blocks that a player keeps, sorted by id.
    pub fn held(&self, color: Color) -> &[Card] {
        &self.state.turns.hands[color].held
    }

    /// The round that a player is in, from 1.
    pub fn round(&self, color: Color) -> u32 {
        self.state.turns.hands[color].round
    }

    /// What the player to move has to play; `None` when they must draw, or the game is over.
    pub fn task(&self) -> Option<Task> {
        self.state.task(&self.settings).filter(|_| !self.state.over || self.settings.free_order)
    }

    /// Each legal placement of one piece of the [task](Self::task): one copy of the shape, or one
    /// stone.
    ///
    /// A move of several pieces is judged as a whole, so it can be legal although its pieces are
    /// not.
    pub fn placements(&self) -> Vec<PointSet> {
        self.placements_beside(PointSet::new())
    }

    /// Each piece that could legally be added to the points chosen so far.
    pub fn placements_beside(&self, chosen: PointSet) -> Vec<PointSet> {
        let Some(task) = self.task().filter(|task| chosen.len() < task.pieces * task.piece_size())
        else {
            return Vec::new();
        };
        self.state.referee(&self.settings, &self.seen, &task).further_pieces(chosen).collect()
    }

    /// What the count depends on besides the board: rule set, komi, handicap and prisoners.
    pub fn terms(&self) -> Terms {
        let Settings { rules, komi, handicap, .. } = self.settings;
        Terms { rules, komi, handicap, prisoners: self.prisoners() }
    }

    /// Counts the board, with the groups at these points dead.
    pub fn count(&self, dead: &PointSet) -> Count {
        Count::new(self.board(), dead, &self.terms())
    }

    /// The public state, as GTP and HTTP carry it.
    pub fn snapshot(&self) -> Snapshot {
        let ids = |cards: &[Card]| cards.iter().map(Card::to_string).collect();
        Snapshot {
            board: self.board().rows(),
            prisoners: self.prisoners(),
            turn: self.turn(),
            over: self.is_over(),
            card: self.drawn_card().map(Card::to_string),
            doubled: self.is_doubled(),
            held: ByColor::from_fn(|color| ids(self.held(color))),
            pile: ByColor::from_fn(|color| ids(self.pile(color))),
            round: ByColor::from_fn(|color| self.round(color)),
        }
    }
}
