//! The limits on what a process group may use. The system's own count single processes, exempt root,
//! and refuse the address space that Java and sanitizers reserve, so the grader keeps watch instead.

use std::fs;

use super::stop::Stop;

const MOST_THREADS: u64 = 500;
const MOST_MEGABYTES: u64 = 2000;

/// Returns the limit that a group has passed. Where there is no `/proc`, it passes none.
pub fn excess(group: u32) -> Option<Stop> {
    let group = group.to_string();
    let mut threads = 0;
    let mut kilobytes = 0;
    for process in fs::read_dir("/proc").ok()?.flatten() {
        let read = |file| {
            let bytes = fs::read(process.path().join(file)).unwrap_or_default();
            String::from_utf8_lossy(&bytes).into_owned()
        };
        // After the name, which may hold anything, come the state, the parent and the group.
        let stat = read("stat");
        let after_name = stat.rsplit(") ").next().unwrap_or_default();
        if after_name.split(' ').nth(2) == Some(&group) {
            let status = read("status");
            threads += field(&status, "Threads:").unwrap_or(1);
            kilobytes += field(&status, "VmRSS:").unwrap_or(0);
        }
    }
    if threads > MOST_THREADS {
        return Some(Stop::TooManyProcesses { most: MOST_THREADS });
    }
    (kilobytes > 1000 * MOST_MEGABYTES).then_some(Stop::TooMuchMemory {
        most: MOST_MEGABYTES,
    })
}

fn field(status: &str, name: &str) -> Option<u64> {
    let value = status.lines().find_map(|line| line.strip_prefix(name))?;
    value.split_whitespace().next()?.parse().ok()
}
