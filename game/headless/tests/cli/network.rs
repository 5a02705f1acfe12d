//! Separate programs on separate machines, which are network namespaces that the test makes.

#[path = "../../../../tests/src/network/namespace.rs"]
mod namespace;

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Child, Command},
    thread,
    time::{Duration, Instant},
};

use barchan_headless::store::Content;
use barchan_shared::content::Value;

use self::namespace::{isolated, shell};
use super::{Run, cli};

/// Plugs a machine into the switch. It loses 5% of the packets that come to it.
fn add_machine(name: &str, number: u8) {
    shell(&format!(
        "ip netns add {name}
         ip link add name to-{name} type veth peer name wire netns {name}
         ip link set to-{name} master lan up
         ip -n {name} address add 10.42.0.{number}/24 dev wire
         ip -n {name} link set wire up
         ip -n {name} link set lo up
         ip netns exec {name} nft 'add table inet loss
             add chain inet loss in {{ type filter hook input priority 0; }}
             add rule inet loss in numgen random mod 100 < 5 counter drop'"
    ));
}

/// A running `barchan-cli`, which is killed if the test fails.
struct Program {
    child: Child,
    out: PathBuf,
    err: PathBuf,
}

impl Program {
    fn start(folder: &Path, machine: &str, arguments: &str) -> Self {
        let (out, err) = (folder.join(format!("{machine}.out")), folder.join(format!("{machine}.err")));
        let child = Command::new("nsenter")
            .args([&format!("--net=/run/netns/{machine}"), env!("CARGO_BIN_EXE_barchan-cli")])
            .args(arguments.split(' '))
            .current_dir(folder)
            .env("BARCHAN_HOME", machine)
            .stdout(File::create(&out).unwrap())
            .stderr(File::create(&err).unwrap())
            .spawn();
        Self { child: child.unwrap(), out, err }
    }

    fn log(&self) -> String {
        fs::read_to_string(&self.err).unwrap()
    }

    fn wait_until(&mut self, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(240);
        while !is_so(self) {
            assert!(Instant::now() < deadline, "gave up waiting for {what}:\n{}", self.log());
            thread::sleep(Duration::from_millis(20));
        }
    }

    fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |program| program.log().contains(text));
    }

    fn finish(mut self) -> Run {
        self.wait_until("its end", |program| program.child.try_wait().unwrap().is_some());
        let status = self.child.wait().unwrap().code().unwrap();
        Run { status, out: fs::read_to_string(&self.out).unwrap(), err: self.log() }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        drop(self.child.kill().and_then(|()| self.child.wait()));
    }
}

#[test]
fn programs_find_each_other_and_finish_a_match_through_packet_loss_though_one_is_killed() {
    isolated(|| {
        shell("mount -t tmpfs none /run");
        ["server", "ada", "bob", "cyd"]
            .into_iter()
            .zip(2..)
            .for_each(|(name, number)| add_machine(name, number));
        let folder = tempfile::tempdir().unwrap();
        let start = |machine: &str, arguments: &str| Program::start(folder.path(), machine, arguments);
        let mut map = Content::built_in().map("maps/strategy/the_dry_sea.ron").unwrap();
        map.settings.set("ending", Value::Choice("time".into()));
        map.settings.set("minutes", Value::Number(3));
        fs::write(folder.path().join("short.ron"), map.to_ron()).unwrap();

        let mut quiet = start("server", "serve");
        quiet.wait_for("listens");
        assert_eq!(start("ada", "rooms --json").finish().json(), serde_json::json!([]));
        drop(quiet);

        let mut server = start("server", "serve --announce");
        let ada =
            start("ada", "join --name Ada --host short.ron --players 3 --speed 800 --password x --json");
        server.wait_for("Ada");
        let wrong = start("bob", "join --name Bob --password y").finish();
        assert!(wrong.status == 2 && wrong.err.contains("password is wrong"), "{}", wrong.err);
        let bob = start("bob", "join --name Bob --password x --json");
        server.wait_for("Joined(\"Bob\")");
        let cyd = start("cyd", "join --name Cyd --password x --json");
        server.wait_for("Started");
        thread::sleep(Duration::from_secs(2));
        drop(bob);
        server.wait_for("Dropped(\"Bob\")");
        let bob = start("bob", "join --name Bob --json");

        let runs = [ada, bob, cyd].map(Program::finish);
        for (seat, run) in runs.iter().enumerate() {
            let (own, hosts) = (run.json(), runs[0].json());
            assert!(
                run.status == 0 && own["seat"] == seat && own["checks"].as_u64() > Some(5),
                "{own}{}",
                run.err
            );
            assert_eq!(
                (&own["checksum"], &own["winners"], &own["ticks"]),
                (&hosts["checksum"], &hosts["winners"], &3600.into())
            );
        }
        shell("ip netns exec server nft list ruleset | grep -q 'packets [1-9][0-9]'");
        shell(&format!("kill -TERM {}", server.child.id()));
        let served = server.finish();
        assert!(served.status == 0 && served.err.contains("the match has ended"), "{}", served.err);
    });
}

#[test]
fn a_faulty_server_setting_is_named_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    for (setting, cause) in [
        ("nmae: \"A\"", "did you mean \"name\""),
        ("most_rooms: 0", "1 to 1000"),
        ("listen: \"here\"", "no address"),
    ] {
        fs::write(folder.path().join("server.ron"), format!("Server(\n    version: 1,\n    {setting},\n)\n"))
            .unwrap();
        let run = cli(folder.path(), &["serve", "--config", "server.ron", "--listen", "127.0.0.1:0"]);
        assert!(
            run.status == 2 && run.err.contains("server.ron:3:") && run.err.contains(cause),
            "{}",
            run.err
        );
    }
}
