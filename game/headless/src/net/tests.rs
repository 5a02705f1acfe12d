//! Real servers and lines, on the loopback interface.

use std::{
    fs,
    io::{Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpListener, UdpSocket},
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use barchan_shared::{
    content::{limits, map::Seat},
    games::{Game, strategy::Strategy},
    net::{
        Digest, Farewell, Goods, Pilot,
        wire::{self, Hello, Knock, Reply, VERSION},
    },
    sim::{BotLevel, Player, Setup},
};
use tempfile::TempDir;

use super::{dial::Dialled, *};
use crate::store::{Contacts, Content, Home, Identity, received};

const CRATER: &str = "maps/strategy/red_crater.ron";

/// Only a test that is going to fail waits this long.
fn until<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(90);
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(2));
    }
}

struct Place {
    server: Option<Server>,
    address: SocketAddr,
    folder: TempDir,
}

impl Place {
    fn new(kind: ServerKind) -> Self {
        let (address, folder) = ((Ipv4Addr::LOCALHOST, 0).into(), tempfile::tempdir().unwrap());
        let mut place = Self { server: None, address, folder };
        place.serve("server", kind);
        place
    }

    /// On the same port as before, once the last server has let go of it.
    fn serve(&mut self, user: &str, kind: ServerKind) {
        self.server = None;
        let server = until("the port", || {
            Server::start(self.home(user), Config::listening_on(self.address), kind).ok()
        });
        (self.address, self.server) = (server.address(), Some(server));
    }

    fn home(&self, user: &str) -> Home {
        Home::at(&self.folder.path().join(user))
    }

    fn call(&self, user: &str, errand: Errand) -> Result<Arc<Line>, Trouble> {
        let call =
            Call { address: self.address.into(), errand, name: user.to_owned(), password: String::new() };
        let line = Arc::new(Line::open(self.home(user), call, Arc::new(|| ())));
        until("an answer", || match line.status() {
            Status::Connected => Some(Ok(Arc::clone(&line))),
            Status::Ended(trouble) => Some(Err(trouble)),
            _ => None,
        })
    }

    fn open_room(&self, user: &str, content: &Content) -> Arc<Line> {
        let (line, map) =
            (self.call(user, Errand::Create(user.to_owned())).unwrap(), content.map(CRATER).unwrap());
        Offering::fresh(content, Game::Strategy, &map, Setup::for_map(&map, &[Player::Person], 0))
            .unwrap()
            .propose(&line);
        until("the plan", || line.with(|guest| guest.view().plan.clone()));
        line
    }

    fn start_match(&self, host: &str, guest: &str) -> [Robot<Strategy>; 2] {
        let (content, host) = (Content::built_in(), self.open_room(host, &Content::built_in()));
        let guest = self.call(guest, Errand::Join(host.with(|it| it.room()))).unwrap();
        let basis = content.basis::<Strategy>(content.map(CRATER).unwrap()).unwrap();
        let mut robots =
            [host, guest].map(|line| Robot::new(line, Arc::clone(&basis), BotLevel::Normal, Some(2)));
        play_on(&mut robots);
        robots
    }

    /// A connection that has said nothing yet.
    fn dial(&self) -> Dialled {
        GUESTS.block_on(Dialled::reach(&self.home("raw"), &self.address.into(), vec![self.address])).unwrap()
    }
}

/// Returns once each has played ten more ticks.
fn play_on(robots: &mut [Robot<Strategy>]) {
    let tick =
        |robot: &Robot<Strategy>| robot.pilot().and_then(Pilot::client).map_or(0, |it| it.runner().tick().0);
    let goal = robots.iter().map(tick).max().unwrap() + 10;
    until("ten ticks", || {
        robots.iter_mut().for_each(|robot| robot.advance().unwrap());
        robots.iter().all(|robot| tick(robot) >= goal).then_some(())
    });
}

fn ending(line: &Line) -> Trouble {
    until("the end of the line", || {
        if let Status::Ended(trouble) = line.status() { Some(trouble) } else { None }
    })
}

fn farewell(dialled: &mut Dialled) -> Farewell {
    until("a farewell", || {
        let message = GUESTS.block_on(quic::read(&mut dialled.reader, usize::MAX)).unwrap();
        if let Ok(Reply::Farewell(farewell)) = Reply::decode(&message) { Some(farewell) } else { None }
    })
}

#[test]
fn a_port_in_use_and_a_silent_address_each_say_so() {
    let mut place = Place::new(ServerKind::Dedicated);
    let second =
        Server::start(place.home("other"), Config::listening_on(place.address), ServerKind::Personal);
    assert_eq!(second.err(), Some(Trouble::PortInUse(place.address.port())));
    assert_eq!(place.call("a", Errand::Join(None)).err(), Some(Farewell::NoSuchRoom.into()));

    let deaf = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    place.address = deaf.local_addr().unwrap();
    assert_eq!(place.call("a", Errand::Join(None)).err(), Some(Trouble::NoAnswer(place.address.into())));
}

#[test]
fn a_server_of_another_version_is_named() {
    let mut place = Place::new(ServerKind::Personal);
    let identity = Identity::of(&place.home("future")).unwrap();
    let (endpoint, _) =
        GUESTS.block_on(async { quic::listen((Ipv4Addr::LOCALHOST, 0).into(), &identity) }).unwrap();
    place.address = endpoint.local_addr().unwrap();
    GUESTS.spawn(async move {
        let connection = endpoint.accept().await.unwrap().await.unwrap();
        let (mut writer, _reader) = connection.accept_bi().await.unwrap();
        quic::write(&mut writer, b"Barchan 9.0.0").await.unwrap();
        connection.closed().await
    });
    let trouble = place.call("a", Errand::Join(None)).err().unwrap().to_string();
    assert!(trouble.contains("Barchan 9.0.0") && trouble.contains(VERSION), "{trouble}");
}

#[test]
fn a_dedicated_servers_key_is_remembered_and_a_changed_one_is_refused_until_forgotten() {
    let mut place = Place::new(ServerKind::Personal);
    let visit = |place: &Place| place.call("a", Errand::Create(String::new())).map(drop);
    visit(&place).unwrap();
    assert!(Contacts::load(&place.home("a")).unwrap().known_keys.is_empty());
    for _ in 0..2 {
        place.serve("owner", ServerKind::Dedicated);
        visit(&place).unwrap();
    }
    place.serve("impostor", ServerKind::Personal);
    assert_eq!(visit(&place), Err(Trouble::KeyChanged(place.address.into())));
    Contacts::update(&place.home("a"), |contacts| contacts.known_keys.clear()).unwrap();
    visit(&place).unwrap();
}

#[test]
fn a_panic_ends_only_its_own_room() {
    let place = Place::new(ServerKind::Dedicated);
    let (doomed, mut others) = (place.start_match("a", "b"), place.start_match("c", "d"));
    place.server.as_ref().unwrap().crash(doomed[0].line.with(|guest| guest.room()).unwrap());
    doomed.iter().for_each(|robot| assert_eq!(ending(&robot.line), Farewell::Crashed.into()));
    play_on(&mut others);
    play_on(&mut place.start_match("a", "b"));
}

#[test]
fn a_match_outlasts_a_restart_of_its_server_and_the_lines_mend_themselves() {
    let mut place = Place::new(ServerKind::Dedicated);
    let mut robots = place.start_match("a", "b");
    place.server = None;
    assert_eq!(fs::read_dir(place.home("server").rooms()).unwrap().count(), 2);
    place.serve("server", ServerKind::Dedicated);
    (0..12).for_each(|_| play_on(&mut robots));
    for (robot, seat) in robots.iter().zip([Seat(0), Seat(1)]) {
        let pilot = robot.pilot().unwrap();
        assert!(pilot.client().unwrap().seats() == [seat] && pilot.checks() > 0 && pilot.heals().is_empty());
    }
}

#[test]
fn a_players_own_game_has_one_room_which_closes_with_it() {
    let mut place = Place::new(ServerKind::Personal);
    let robots = place.start_match("a", "b");
    assert_eq!(place.call("c", Errand::Create(String::new())).err(), Some(Farewell::NoMoreRooms.into()));
    assert_eq!(place.call("a", Errand::Join(None)).err(), Some(Farewell::NameInUse.into()));
    place.server = None;
    assert_eq!(ending(&robots[1].line), Farewell::Closed.into());
}

#[test]
fn senseless_oversized_flooding_and_silent_connections_are_let_go_while_others_play_on() {
    let place = Place::new(ServerKind::Dedicated);
    let mut robots = place.start_match("a", "b");
    let send = |dialled: &mut Dialled, message: &[u8]| {
        GUESTS.block_on(quic::write(&mut dialled.writer, message)).unwrap()
    };
    let watcher = |name: &str| {
        let (mut dialled, name) = (place.dial(), name.to_owned());
        let knock = Knock { pass: Digest::of(&name), name, password: String::new() };
        GUESTS.block_on(dialled.greet(&Hello::Join(None, knock))).unwrap();
        dialled
    };
    let mut babbler = place.dial();
    [VERSION.as_bytes(), b"nonsense"].into_iter().for_each(|message| send(&mut babbler, message));
    assert_eq!(farewell(&mut babbler), Farewell::Senseless);
    let mut giant = watcher("giant");
    GUESTS.block_on(giant.writer.write_all(&u32::MAX.to_be_bytes())).unwrap();
    assert_eq!(farewell(&mut giant), Farewell::Oversized);
    let mut flooder = watcher("flooder");
    let alive = wire::encode(&wire::Request::Alive);
    let framed = [&(alive.len() as u32).to_be_bytes()[..], &alive].concat();
    GUESTS
        .block_on(flooder.writer.write_all(&framed.repeat(20 * limits::MESSAGES_PER_SECOND as usize)))
        .unwrap();
    assert_eq!(farewell(&mut flooder), Farewell::Flooding);
    assert_eq!(farewell(&mut watcher("mute")), Farewell::Silent);
    play_on(&mut robots);
}

#[test]
fn a_guest_gets_the_hosts_map_rules_and_art_stored_under_their_hashes_and_can_keep_the_map() {
    let (place, built_in) = (Place::new(ServerKind::Personal), Content::built_in());
    let project = place.folder.path().join("project");
    let write =
        |path: &str, bytes: &[u8]| crate::store::write_atomically(&project.join(path), bytes).unwrap();
    let mut map = built_in.map(CRATER).unwrap();
    map.about.title = "../../Elsewhere".to_owned();
    let (rules, icon) = (
        built_in.rules_text(Game::Strategy).unwrap() + "// Ours.\n",
        built_in.bytes("assets/pictures/icon.png").unwrap(),
    );
    write(CRATER, map.to_ron().as_bytes());
    write("assets/rules/strategy.ron", rules.as_bytes());
    ["assets/sprites/strategy/new.png", "assets/source/draft.png", "assets/sprites/snake/new.png"]
        .into_iter()
        .for_each(|path| write(path, &icon));
    let _host = place.open_room("host", &Content::of_project(&project).unwrap());

    let (line, home) = (place.call("guest", Errand::Join(None)).unwrap(), place.home("guest"));
    let plan = line.with(|guest| guest.view().plan.clone()).unwrap();
    let obtain = || Equipment::obtain(&Arc::downgrade(&line), &plan, &home, &built_in).unwrap().unwrap();
    let mut equipment = obtain();
    assert_eq!((&equipment.map, equipment.content.rules_text(Game::Strategy).unwrap()), (&map, rules));
    let (all, usual) = (equipment.content.list("assets"), built_in.list("assets"));
    assert_eq!(all.difference(&usual).collect::<Vec<_>>(), ["assets/sprites/strategy/new.png"]);
    assert!(plan.wares().all(|ware| home.received().join(ware.digest.to_string()).is_file()));

    let kept = equipment.new_map_file.clone().unwrap();
    equipment.keep_map().unwrap();
    assert_eq!((kept.parent(), crate::store::load_map(&kept).unwrap()), (Some(&*home.maps("strategy")), map));
    assert_eq!(obtain().new_map_file, None);
}

#[test]
fn art_that_is_faulty_or_is_no_art_is_refused() {
    let (content, game) = (Content::built_in(), Game::Strategy);
    let (rules, icon) =
        (Goods::new(content.rules_text(game).unwrap()), content.bytes("assets/pictures/icon.png").unwrap());
    let is_taken = |path: &str, bytes: &[u8]| {
        let files = std::collections::BTreeMap::from([(path, serde_bytes::Bytes::new(bytes))]);
        received::content(game, &rules, Some(&Goods::new(wire::encode(&files)))).is_ok()
    };
    assert!(is_taken("assets/sprites/a.png", &icon) && received::content(game, &rules, None) == Ok(content));
    for path in
        ["assets/../a.png", "/etc/a.png", "maps/a.png", "assets/a.exe", "assets/a.ogg", "assets/a.ron"]
    {
        assert!(!is_taken(path, &icon), "{path}");
    }
    assert!(
        !is_taken("assets/sprites/a.png", b"text") && !is_taken("assets/rules/strategy.ron", rules.bytes())
    );
}

#[test]
fn a_list_on_the_web_gives_its_servers_and_their_rooms_and_names_a_faulty_line() {
    let place = Place::new(ServerKind::Dedicated);
    let _host = place.open_room("Ada", &Content::built_in());
    let web = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let url = format!("http://{}/servers.txt", web.local_addr().unwrap());
    let list = format!("\u{feff}# Ours\r\n\r\n  {}  # The first\r\nno such thing\r\n", place.address);
    thread::spawn(move || {
        let (mut stream, _) = web.accept().unwrap();
        assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
        write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{list}", list.len()).unwrap();
    });
    let scout = Scout::of_servers(place.home("guest"), Vec::new(), Some(url), Arc::new(|| ()));
    let Answer { listing, .. } = until("the listing", || scout.sightings().pop()?.answer).unwrap();
    let rooms: Vec<_> =
        listing.rooms.iter().map(|(_, it)| (&*it.name, &*it.map, it.players, it.seats)).collect();
    assert_eq!(rooms, [("Ada", "Red Crater", 1, 2)]);
    assert!(scout.list_trouble().unwrap().to_string().contains("line 4"));
}

#[test]
fn changes_to_the_contacts_at_the_same_time_are_all_kept() {
    let folder = tempfile::tempdir().unwrap();
    let add = |port: u16| {
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, port)).into();
        Contacts::update(&Home::at(folder.path()), |contacts| contacts.favourites.insert(address)).unwrap()
    };
    thread::scope(|scope| (1..=16).for_each(|port| _ = scope.spawn(move || add(port))));
    assert_eq!(add(1).favourites.len(), 16);
}
