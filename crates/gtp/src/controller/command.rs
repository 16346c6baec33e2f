use std::fmt;
use std::str::FromStr;

/// The program and arguments that start an engine. No shell runs them.
///
/// ```
/// let command: dango_gtp::EngineCommand = "'my engine' --mode gtp".parse()?;
/// assert_eq!(command.program(), "my engine");
/// # Ok::<(), dango_gtp::ParseCommandError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineCommand {
    program: String,
    args: Vec<String>,
}

/// The text is blank, or leaves a quote open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an engine's command is a program and its arguments, with every quote closed")]
#[non_exhaustive]
pub struct ParseCommandError;

impl EngineCommand {
    /// A program, found on the `PATH` unless it has a folder, with its arguments.
    pub fn new(program: impl Into<String>, args: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { program: program.into(), args: args.into_iter().map(Into::into).collect() }
    }

    /// The program.
    pub fn program(&self) -> &str {
        &self.program
    }

    /// Its arguments.
    pub fn args(&self) -> &[String] {
        &self.args
    }
}

impl FromStr for EngineCommand {
    type Err = ParseCommandError;

    /// Splits words and reads quotes as a POSIX shell does.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut words = shlex::split(text).ok_or(ParseCommandError)?.into_iter();
        Ok(Self::new(words.next().ok_or(ParseCommandError)?, words))
    }
}

impl fmt::Display for EngineCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = [&self.program].into_iter().chain(&self.args).map(String::as_str);
        let quoted = shlex::Quoter::new().allow_nul(true).join(words);
        f.write_str(&quoted.map_err(|_| fmt::Error)?)
    }
}
