//! Runs a test on a network of its own, so that nothing it announces or listens to can reach another machine.

use std::process::Command;

const MARKER: &str = "BARCHAN_TEST_NAMESPACE";

/// Runs a shell script that must succeed.
pub fn shell(script: &str) {
    let path = format!("{}:/usr/sbin:/sbin", std::env::var("PATH").unwrap_or_default());
    assert!(
        Command::new("sh").env("PATH", path).args(["-ec", script]).status().unwrap().success(),
        "{script}"
    );
}

/// Starts the calling test again in new user, network and mount namespaces, where it runs `body`. The
/// machine there has the address 10.42.0.1 on a switch called `lan`, which leads nowhere.
pub fn isolated(body: impl FnOnce()) {
    if std::env::var_os(MARKER).is_some() {
        shell("ip link set lo up; ip link add name lan type bridge; ip address add 10.42.0.1/24 dev lan");
        // A switch with nothing plugged in counts as down.
        shell(
            "ip link add name plug type veth peer name spare; ip link set plug master lan up; ip link set spare up",
        );
        shell("ip link set lan up");
        return body();
    }
    let output = Command::new("unshare")
        .args(["--user", "--map-root-user", "--net", "--mount"])
        .arg(std::env::current_exe().unwrap())
        .args(["--exact", std::thread::current().name().unwrap(), "--nocapture"])
        .env(MARKER, "")
        .output()
        .unwrap();
    let (out, err) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success() && out.contains("1 passed"), "in namespaces of its own:\n{out}\n{err}");
}
