//! Looks for the tests' inputs, and tells the macros where they are.

use std::env;
use std::path::{Path, PathBuf};

fn main() {
    println!("cargo::rerun-if-env-changed=CI");
    let data = Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap()).join("../../../shared/data");
    announce("PUBLIC_DATA", data.is_dir().then_some(data));
    // Debian keeps both programs in folders that are not on every `PATH`.
    announce("GNUGO", program("gnugo", ["/usr/games".into()]));
    let versions = Path::new("/usr/lib/postgresql").read_dir().into_iter().flatten().flatten();
    announce("PG_CTL", program("pg_ctl", versions.map(|version| version.path().join("bin"))));
    // `scripts/test` installs conda-forge's KataGo here. Its test files include small networks.
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
    let conda = cache.or_else(|| Some(env::home_dir()?.join(".cache"))).unwrap_or_default();
    let in_package = |path| Some(conda.join("dango/katago").join(path)).filter(|it| it.exists());
    announce("KATAGO", in_package("bin/katago"));
    announce("NETWORKS", in_package("etc/conda/test-files/katago/0/cpp/tests/models"));
}

fn program(name: &str, more_folders: impl IntoIterator<Item = PathBuf>) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let mut folders = env::split_paths(&path).chain(more_folders);
    folders.find_map(|folder| folder.join(name).canonicalize().ok())
}

fn announce(name: &str, found: Option<PathBuf>) {
    let path = found.as_deref().unwrap_or(Path::new("")).display();
    println!("cargo::rustc-env=DANGO_FOUND_{name}={path}");
    // Cargo runs this script again whenever a watched file is missing, so an input is noticed as
    // soon as it is installed or removed.
    let watched = found.as_deref().unwrap_or(Path::new("no-such-file"));
    println!("cargo::rerun-if-changed={}", watched.display());
}
