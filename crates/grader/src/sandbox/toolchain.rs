//! What a confined program may read besides its own folder, and the environment that it gets.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use itertools::Itertools;

const SYSTEM: [&str; 18] = [
    "/*bin",
    "/lib*",
    "/usr/*bin",
    "/usr/lib*",
    "/usr/include",
    "/usr/share",
    "/usr/local/*bin",
    "/usr/local/lib*",
    "/usr/local/include",
    "/nix/store",
    "/etc/ld.so.*",
    "/etc/localtime",
    "/etc/java*",
    "/etc/mono",
    "/etc/python*",
    "/etc/ssl/openssl.cnf",
    "/dev/*random",
    "/dev/zero",
];
/// The tools that builds call. They may be installed anywhere, even in the lecturer's home.
const TOOLS: [&str; 7] = ["cargo", "cc", "c++", "java", "make", "node", "python3"];
/// What stands beside a tool's `bin` or `shims` and belongs to it, by the start of its name.
const BESIDE_TOOL: [&str; 6] = ["conf", "include", "lib", "plugins", "pyenv.d", "version"];
/// They choose among the installed tools, and hold no secret.
const KEPT_VARIABLES: [&str; 4] = ["PATH", "JAVA_HOME", "PYENV_VERSION", "RUSTUP_TOOLCHAIN"];

pub static INSTALLED: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let system = SYSTEM.into_iter().flat_map(glob::glob).flatten().flatten();
    let tools = TOOLS.into_iter().flat_map(which::which_global);
    let beside_tools = tools.flat_map(|tool| of_tool(&tool));
    let all = system.chain(beside_tools).chain(rustup_home());
    all.unique().collect()
});

/// Returns an installed program with its libraries, both where it is named and where it really is.
pub fn of_tool(tool: &Path) -> Vec<PathBuf> {
    let mut paths = vec![tool.to_owned()];
    for place in [Ok(tool.to_owned()), tool.canonicalize()].iter().flatten() {
        if let Some(bin) = place.parent()
            && (bin.ends_with("bin") || bin.ends_with("shims"))
            && let Some(prefix) = bin.parent()
            && Some(prefix) != env::home_dir().as_deref()
        {
            paths.push(bin.into());
            for entry in prefix.read_dir().into_iter().flatten().flatten() {
                let name = entry.file_name().to_string_lossy().into_owned();
                if BESIDE_TOOL.iter().any(|start| name.starts_with(start)) && !is_setting(&name) {
                    paths.push(entry.path());
                }
            }
        }
    }
    paths
}

/// Cargo's `config.toml` may hold a registry's token.
fn is_setting(name: &str) -> bool {
    name.starts_with("config")
}

pub fn environment(home: &Path) -> Vec<(&'static str, OsString)> {
    let mut variables = vec![("HOME", home.into()), ("LANG", "C.UTF-8".into())];
    for name in KEPT_VARIABLES {
        variables.extend(env::var_os(name).map(|value| (name, value)));
    }
    variables.extend(rustup_home().map(|path| ("RUSTUP_HOME", path.into())));
    variables
}

fn rustup_home() -> Option<PathBuf> {
    let named = env::var_os("RUSTUP_HOME").map(PathBuf::from);
    named.or(env::home_dir().map(|home| home.join(".rustup")))
}
