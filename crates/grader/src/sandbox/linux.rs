//! The sandbox on Linux: Landlock for files, and seccomp for all else.

use std::env;
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::{PermissionsExt, lchown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail, ensure};
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope, path_beneath_rules,
};
use messages::say;
use rustix::process::{Gid, Resource, Rlimit, Uid, getuid, setrlimit};
use rustix::thread::{self, CapabilitySet, CapabilitySets};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::toolchain;
use crate::flags::Flags;

/// The name under which the grader's copy is started.
const CONFINER: &str = "hangman-confine";
const NOBODY: u32 = 65534;
const LARGEST_FILE: u64 = 500_000_000;
/// The first version of Landlock that keeps a program from emptying a file that it may read.
const LANDLOCK: ABI = ABI::V3;
/// The network, which io_uring reaches too, leaving the process group, and ending other processes.
const REFUSED_CALLS: [i64; 5] = [
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_setsid,
    libc::SYS_setpgid,
    libc::SYS_kill,
];
/// These change a file's permissions, owner, times or attributes, which Landlock does not guard. They
/// seem to succeed, since linkers and `cp` make them. The numbers are of calls that `libc` lacks.
const IGNORED_CALLS: &[i64] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchmodat2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    463, // setxattrat
    466, // removexattrat
    469, // file_setattr
];
/// Their older forms: chmod, chown, lchown, utime, utimes and futimesat.
const IGNORED_ON_X86: &[i64] = &[90, 92, 94, 132, 235, 261];
/// On x86-64, each call has a second number with this bit set.
const X32: i64 = 1 << 30;

/// What keeps a program from other people's files.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Sandbox {
    Landlock,
    /// Gradescope's kernel may lack Landlock, but it runs as root and holds only one submission.
    OtherUser,
}

/// What the grader tells its copy.
#[derive(Serialize, Deserialize)]
struct Cell {
    sandbox: Sandbox,
    own: PathBuf,
    readable: Vec<PathBuf>,
}

impl Sandbox {
    /// Returns a sandbox that has been seen to work on this computer.
    pub fn find(flags: &Flags) -> Result<Self> {
        let Err(error) = Self::Landlock.probe("true", Path::new("")) else {
            return Ok(Self::Landlock);
        };
        if !flags.gradescope || !getuid().is_root() {
            return Err(error);
        }
        // Any user can read a command line, and the script that it stands in.
        ensure!(flags.terms.seed.is_none(), say!("grade-seed-exposed"));
        let file = flags.assignment.as_deref().map(Path::canonicalize);
        let is_private = r#"! test -r "$0" || ! echo "others can read $0" >&2"#;
        Self::OtherUser.probe(is_private, &file.transpose()?.unwrap_or_default())?;
        Ok(Self::OtherUser)
    }

    /// Returns a command that runs another in the sandbox, where it may change only the folder `own`.
    pub fn wrap(self, command: &Command, own: &Path) -> Command {
        let program = Path::new(command.get_program());
        let mut readable = toolchain::INSTALLED.clone();
        // A student's own program could be a link to any file.
        if !program.starts_with(own) {
            readable.extend(toolchain::of_tool(program));
        }
        let cell = Cell {
            sandbox: self,
            own: own.into(),
            readable,
        };
        let mut confiner = Command::new("/proc/self/exe");
        confiner
            .arg0(CONFINER)
            .arg(serde_json::to_string(&cell).unwrap_or_default())
            .arg(program)
            .args(command.get_args())
            .env_clear()
            .envs(toolchain::environment(own));
        confiner
    }

    /// Makes the programs and scripts in a folder executable, which a confined build cannot do.
    pub fn allow_running(self, own: &Path) {
        for entry in WalkDir::new(own).into_iter().flatten() {
            // Following a link could lead to any file.
            if entry.file_type().is_file() && is_program(entry.path()) {
                fs::set_permissions(entry.path(), PermissionsExt::from_mode(0o755)).ok();
            }
        }
    }

    fn probe(self, script: &str, argument: &Path) -> Result<()> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", script]).arg(argument);
        let output = self.wrap(&shell, Path::new("/nonexistent")).output()?;
        let said = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            said.trim().trim_start_matches("hangman: ").to_owned()
        );
        Ok(())
    }
}

/// Returns whether a file is a script, or is ELF and no object file.
fn is_program(path: &Path) -> bool {
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(17).read_to_end(&mut start));
    read.is_ok()
        && matches!(
            start[..],
            [b'#', b'!', ..] | [0x7f, b'E', b'L', b'F', .., 2 | 3]
        )
}

/// If this process is the grader's copy, it confines itself and becomes the student's program.
/// It must be called before any thread is started.
pub fn enter_if_asked() -> Result<()> {
    let mut words = env::args_os();
    if words.next().is_none_or(|name| name != CONFINER) {
        return Ok(());
    }
    let cell: Cell = serde_json::from_slice(words.next().unwrap_or_default().as_encoded_bytes())?;
    match cell.sandbox {
        Sandbox::Landlock => restrict_files(&cell)?,
        Sandbox::OtherUser => become_nobody(&cell.own)?,
    }
    give_up_powers()?;
    let mut program = Command::new(words.next().unwrap_or_default());
    bail!(program.args(words).exec())
}

fn restrict_files(cell: &Cell) -> Result<()> {
    let all = AccessFs::from_all(LANDLOCK);
    let needed = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let Ok(ruleset) = needed.handle_access(all) else {
        bail!(say!("grade-needs-linux"));
    };
    let read = AccessFs::from_read(LANDLOCK);
    ruleset
        .set_compatibility(CompatLevel::BestEffort)
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(&cell.readable, read))?
        .add_rules(path_beneath_rules([&cell.own, Path::new("/dev/null")], all))?
        .restrict_self()?;
    Ok(())
}

fn become_nobody(own: &Path) -> Result<()> {
    for entry in WalkDir::new(own).into_iter().flatten() {
        lchown(entry.path(), Some(NOBODY), Some(NOBODY))?;
    }
    thread::set_thread_groups(&[])?;
    thread::set_thread_gid(Gid::from_raw(NOBODY))?;
    Ok(thread::set_thread_uid(Uid::from_raw(NOBODY))?)
}

/// Installing the filter also keeps the program from gaining any power back, even as root.
fn give_up_powers() -> Result<()> {
    for (resource, most) in [(Resource::Fsize, LARGEST_FILE), (Resource::Core, 0)] {
        let limit = Rlimit {
            current: Some(most),
            maximum: Some(most),
        };
        setrlimit(resource, limit)?;
    }
    let none = CapabilitySets {
        effective: CapabilitySet::empty(),
        permitted: CapabilitySet::empty(),
        inheritable: CapabilitySet::empty(),
    };
    thread::set_capabilities(None, none)?;

    answer(&REFUSED_CALLS, libc::EPERM)?;
    if cfg!(target_arch = "x86_64") {
        answer(IGNORED_ON_X86, 0)?;
    }
    answer(IGNORED_CALLS, 0)
}

/// Has these calls do nothing from now on, and return this error number.
fn answer(calls: &[i64], error: i32) -> Result<()> {
    let calls = calls.iter().flat_map(|&call| [call, call | X32]);
    let filter = SeccompFilter::new(
        calls.map(|call| (call, Vec::new())).collect(),
        SeccompAction::Allow,
        SeccompAction::Errno(error.cast_unsigned()),
        env::consts::ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
