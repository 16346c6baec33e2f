//! A study's journal: the measurements from each game. On disk it is JSON lines, the first for the
//! plan and then one for each game.

use std::collections::BTreeMap;
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use dango_rules::Komi;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{LabError, Plan, Study};

const FORMAT: u32 = 1;
const MAX_LINE_BYTES: u64 = 1 << 20;
/// The largest value that a journal may hold. No game gives a larger one, and sums of such values
/// can't overflow.
const MAX_VALUE: f64 = 1e9;

/// One game's measurements, by name.
pub(super) type Sample = BTreeMap<String, f64>;

/// The games that have been played for one set-up, by seed and number.
#[derive(Debug)]
pub struct Journal {
    plan: Plan,
    samples: BTreeMap<(u64, u32), Sample>,
    file: Option<File>,
}

#[derive(Serialize, Deserialize)]
struct Heading<P> {
    dango_lab: u32,
    plan: P,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    seed: u64,
    game: u32,
    values: Sample,
}

impl Journal {
    /// An empty journal that is kept in memory alone.
    pub fn new(study: &Study) -> Result<Self, LabError> {
        Ok(Self { plan: Plan::of(study)?, samples: BTreeMap::new(), file: None })
    }

    /// Opens the study's journal at this path to continue it, or creates it.
    pub fn open(path: &Path, study: &Study) -> Result<Self, LabError> {
        let mut journal = Self::new(study)?;
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(LabError::InUse);
        }
        if file.metadata()?.len() == 0 {
            write_line(&mut file, &Heading { dango_lab: FORMAT, plan: &journal.plan })?;
        } else {
            let (stored, whole_bytes) = Self::parse(&file)?;
            journal.plan.check_same(&stored.plan)?;
            journal = stored;
            file.set_len(whole_bytes)?;
            file.seek(SeekFrom::End(0))?;
        }
        Ok(Self { file: Some(file), ..journal })
    }

    /// Reads a journal to report on it. A last line that was cut short is left out.
    pub fn read(source: impl Read) -> Result<Self, LabError> {
        Ok(Self::parse(source)?.0)
    }

    /// Parses a journal, and also returns the length in bytes of its complete lines.
    fn parse(source: impl Read) -> Result<(Self, u64), LabError> {
        let mut lines = Lines { source: BufReader::new(source), number: 0, bytes: 0 };
        let heading: Heading<serde_json::Value> = match lines.next() {
            Ok(Some(heading)) => heading,
            Err(LabError::Io(cause)) => return Err(cause.into()),
            _ => return Err(lines.fault("this is not a journal of the lab")),
        };
        if heading.dango_lab != FORMAT {
            return Err(lines.fault("the journal is from a later release"));
        }
        let plan = serde_json::from_value(heading.plan).map_err(|cause| lines.fault(cause))?;
        let mut samples = BTreeMap::new();
        while let Some(Entry { seed, game, values }) = lines.next()? {
            if values.values().any(|value| value.abs() > MAX_VALUE) {
                return Err(lines.fault("a value is too large to come from a game"));
            }
            samples.insert((seed, game), values);
        }
        Ok((Self { plan, samples, file: None }, lines.bytes))
    }

    /// How many games it holds.
    pub fn games(&self) -> u32 {
        self.samples.len() as u32
    }

    /// The komi of its games, unless the file holds a number that is no komi.
    pub fn komi(&self) -> Option<Komi> {
        Komi::new(self.plan.komi).ok()
    }

    /// A copy with only the study's own games, without those of other seeds or higher numbers.
    pub fn only(&self, study: &Study) -> Self {
        let own = self.samples.range((study.seed, 0)..(study.seed, study.games));
        let samples = own.map(|(&key, sample)| (key, sample.clone())).collect();
        Self { plan: self.plan.clone(), samples, file: None }
    }

    pub(super) fn plan(&self) -> &Plan {
        &self.plan
    }

    pub(super) fn samples(&self) -> &BTreeMap<(u64, u32), Sample> {
        &self.samples
    }

    pub(super) fn has(&self, seed: u64, game: u32) -> bool {
        self.samples.contains_key(&(seed, game))
    }

    pub(super) fn enter(
        &mut self,
        seed: u64,
        game: u32,
        mut values: Sample,
    ) -> Result<(), LabError> {
        // Rounded values read back exactly, so a resumed study gives the same figures as an
        // uninterrupted one.
        values.values_mut().for_each(|value| *value = (*value * 1e4).round() / 1e4 + 0.0);
        let entry = Entry { seed, game, values };
        if let Some(file) = &mut self.file {
            write_line(file, &entry)?;
        }
        self.samples.insert((seed, game), entry.values);
        Ok(())
    }
}

fn write_line(file: &mut File, value: &impl Serialize) -> io::Result<()> {
    file.write_all(format!("{}\n", serde_json::to_string(value)?).as_bytes())
}

struct Lines<R> {
    source: BufReader<R>,
    number: usize,
    bytes: u64,
}

impl<R: Read> Lines<R> {
    fn next<T: DeserializeOwned>(&mut self) -> Result<Option<T>, LabError> {
        let mut line = Vec::new();
        while line.trim_ascii().is_empty() {
            line.clear();
            self.number += 1;
            let length = (&mut self.source).take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
            match length as u64 {
                length if line.ends_with(b"\n") => self.bytes += length,
                MAX_LINE_BYTES => return Err(self.fault("the line is over 1 MiB long")),
                _ => return Ok(None),
            }
        }
        let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line);
        serde_json::from_slice(text)
            .map(Some)
            .map_err(|_| self.fault("this is not a game of a journal"))
    }

    fn fault(&self, cause: impl ToString) -> LabError {
        LabError::Malformed { line: self.number, cause: cause.to_string() }
    }
}
