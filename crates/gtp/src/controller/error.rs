use std::io;
use std::time::Duration;

use dango_rules::Refusal;

/// What went wrong with an outside engine.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ControllerError {
    /// The program could not be run.
    #[error("can't start {program}: {cause}")]
    Start {
        /// The program's name.
        program: String,
        /// What the system said.
        cause: io::Error,
    },
    /// No whole response came in time.
    #[error("the engine did not answer `{command}` within {limit:.1?}")]
    TimedOut {
        /// The command's name.
        command: String,
        /// The time that it had.
        limit: Duration,
    },
    /// The engine ended, or closed its output.
    #[error("the engine ended at `{command}`{}{last_words}", if last_words.is_empty() { "" } else { ": " })]
    Died {
        /// The command's name.
        command: String,
        /// The last line of its standard error.
        last_words: String,
    },
    /// The response went on past any reasonable length.
    #[error("the engine's answer to `{command}` is too long")]
    Flooded {
        /// The command's name.
        command: String,
    },
    /// The response is not GTP, or is no answer to the command.
    #[error("the engine answered `{command}` with {answer:?}")]
    Nonsense {
        /// The command's name.
        command: String,
        /// The start of the response.
        answer: String,
    },
    /// The engine refused a command.
    #[error("the engine refused `{command}`: {reason}")]
    Refused {
        /// The start of the command.
        command: String,
        /// The start of what it said.
        reason: String,
    },
    /// The engine chose what the rules forbid.
    #[error("the engine played {answer}, which is illegal: {refusal}")]
    IllegalMove {
        /// The start of the engine's answer.
        answer: String,
        /// Why the rules refuse it.
        refusal: Refusal,
    },
    /// The game is Dango, and the engine lacks the extension.
    #[error("the engine does not play Dango")]
    NoDango,
    /// The game's deck has shapes of its own, which GTP can't describe.
    #[error("an outside engine plays only with standard cards")]
    CustomDeck,
    /// The command is blank or has several lines, so it would not get exactly one response.
    #[error("a command is one line that is not blank")]
    BadCommand,
    /// An earlier error has ended the engine.
    #[error("the engine has been stopped")]
    Stopped,
}

/// The start of a text from or for an engine, on one line, for a message.
pub(super) fn excerpt(text: &str) -> String {
    let printable = |letter: char| if letter.is_control() { ' ' } else { letter };
    text.trim().chars().take(200).map(printable).collect()
}
