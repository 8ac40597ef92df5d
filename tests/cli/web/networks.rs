//! `hangman teach` on a computer with several networks, in a network namespace of its own.

use std::process::Command;

use crate::support::Home;

/// A virtual machine's adapter comes first, and the school's network has the default route.
const NETWORKS: &str = "
    ip link set lo up
    for pair in vm:192.168.56.1 school:172.20.0.5; do
        ip link add ${pair%:*} up type veth peer name ${pair%:*}-end
        ip link set ${pair%:*}-end up
        ip address add ${pair#*:}/24 dev ${pair%:*}
    done
    ip route add default via 172.20.0.1 metric 100";

/// A tunnel that takes all traffic. It is up for as long as a program holds it.
const VPN: &str = r#"
    ip tuntap add vpn mode tun
    exec 3<>/dev/net/tun
    python3 -c 'import fcntl, struct; fcntl.ioctl(3, 0x400454CA, struct.pack("16sH22x", b"vpn", 0x1001))'
    ip link set vpn up
    ip address add 10.8.0.2/24 dev vpn
    ip route add default dev vpn metric 1"#;

/// Runs `hangman teach` after one script, and returns what it and then another script print.
fn teach_between(before: &str, after: &str) -> String {
    let home = Home::with("exam.txt", "secretword\n");
    let script = format!(
        "set -e
        {before}
        PATH= \"$0\" teach exam.txt >said &
        trap 'kill $!' EXIT
        until grep -q 'Keep this window' said; do kill -0 $!; sleep 0.05; done
        cat said
        {after}"
    );
    let output = Command::new("unshare")
        .args([
            "--map-root-user",
            "--net",
            "sh",
            "-c",
            &script,
            env!("CARGO_BIN_EXE_hangman"),
        ])
        .current_dir(home.path())
        .env("HANGMAN_DATA_DIR", home.data())
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs network namespaces, iproute2 and Python"]
fn pupils_are_sent_to_the_default_route_unless_that_is_a_tunnel() {
    for networks in [NETWORKS.to_owned(), format!("{NETWORKS}\n{VPN}")] {
        let said = teach_between(&networks, "");
        assert!(
            said.contains("Pupils go to http://172.20.0.5:2006\n"),
            "{said}"
        );
        assert!(
            said.contains("to keep secret: http://127.0.0.1:2006/#/teach/"),
            "{said}"
        );
    }
}

#[test]
#[ignore = "needs network namespaces, iproute2 and curl"]
fn another_computer_gets_only_the_rooms() {
    // The server takes a connection from any other address for one from another computer.
    let requests = r#"
        secret=$(sed -n 's,.*#/teach/,,p' said)
        ask='{"page": {"picture": "gallows", "site": ""}, "request": {"ask": "lists"}}'
        for from in 172.20.0.5 192.168.56.1; do
            send() { curl --silent --noproxy '*' --interface $from -H 'Content-Type: application/json' "$@"; }
            status() { send --output /dev/null --write-out ' %{http_code}' "$@"; }
            printf '\n%s' $(send 172.20.0.5:2006 | grep -o 'access="[a-z]*"')
            status 172.20.0.5:2006/api/ask -H "Authorization: Bearer $secret" --data "$ask"
            status 172.20.0.5:2006/api/rooms -H "Teacher-Secret: $secret"
            status 172.20.0.5:2006/api/ticket --data '"wrong"'
            send 172.20.0.5:2006/api/door --data '{"code": "BCDFGH"}' | grep -q no-such-code
        done"#;
    let said = teach_between(NETWORKS, requests);
    assert!(
        said.ends_with("\naccess=\"teacher\" 200 200 401\naccess=\"rooms\" 403 403 403"),
        "{said}"
    );
}
