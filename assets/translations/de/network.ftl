multiplayer = Mehrspieler
net-lan = Lokales Netz
net-internet = Internet
net-lan-empty =
    Suche nach Spielen. Bisher wurde keines gefunden.

    Jemand muss zuerst eines hosten. Falls das schon geschehen ist, sind die beiden Rechner vielleicht in verschiedenen Netzwerken, ein Gäste-WLAN trennt sie, oder eine Firewall blockiert die Suche (UDP-Port 5353).

    Die Lobby des Hosts zeigt seine Adresse, die du unten eingeben kannst.
net-internet-empty =
    Noch keine Server.

    Füge einen über seine Adresse hinzu oder lade eine Liste, die jemand im Web pflegt. Mit „barchan-cli serve“ kann jeder einen Server betreiben.
net-usual-name = Spieler
net-address = Adresse
net-address-hint = 192.168.1.5 oder Name:Port
net-join-address = Per Adresse beitreten
net-join = Beitreten
net-join-room = Beitreten: { $room }
net-watch = Zuschauen
net-rejoin = Zurückkehren
net-rejoin-about = Du hast als { $name } einen Platz in „{ $room }“ auf { $address }.
net-forget = Vergessen
net-asking = Frage an…
net-server = { $address } · { $rooms ->
        [0] keine Räume
        [one] 1 Raum
       *[other] { $rooms } Räume
    }
net-players = Spieler: { $players } von { $seats }
net-playing = Im Spiel
net-gathering = In der Lobby
net-locked = Mit Passwort
net-ping = { $millis } ms
net-favourite = Favorit
net-favourite-address = Adresse eines Servers
net-favourite-hint = Ein Server, etwa example.org:42000
net-add-favourite = Hinzufügen
net-list-url = Adresse einer Liste
net-list-hint = Eine Serverliste, etwa https://example.org/servers.txt
net-load-list = Liste laden
net-review-key = Neuer Schlüssel…
net-key-changed = Der Schlüssel des Servers hat sich geändert
net-forget-key = Alten Schlüssel vergessen
net-password = Passwort
net-password-needed = Dieser Raum verlangt ein Passwort.
net-password-wrong = Das Passwort ist falsch.
net-connecting = Verbindungsaufbau
net-calling = Verbinde mit { $address }…
net-give-up = Abbrechen

net-host = Spiel hosten
net-host-about = Spieler in deinem Netzwerk sehen den Raum in ihrer Liste. Er schließt, wenn du gehst.
net-new-room = Neuer Raum
net-new-room-about = Der Raum wird auf { $address } geöffnet, mit dir als Host.
net-open-room = Raum öffnen
net-room-name = Raumname
net-usual-room = Spiel von { $name }
net-port = UDP-Port

net-at = Auf { $address }
net-reach-at = Andere können beitreten unter { $addresses }
net-no-network = Dieser Rechner hat keine Netzwerkadresse. Port { $port } ist geöffnet
net-no-plan = Der Host wählt gerade eine Karte.
net-choose-map = Karte wählen
net-resume-save = Spielstand laden
net-saved-at = Geht bei { $time } weiter
net-receiving = Empfange…
net-keep-map = Karte behalten
net-host-badge = HOST
net-is-ready = BEREIT
net-open-seat = Frei
net-seat-of = Frei (zuvor { $name })
net-sit = Hinsetzen
net-sit-in = Auf Platz { $number } setzen
net-stand-up = Nur zuschauen
net-watching = Zuschauer
net-kick = Kicken
net-kick-name = { $name } kicken
net-kick-about = Schließt die Person aus, solange dieser Raum geöffnet ist.
net-ready = Bereit
net-not-ready = Nicht bereit
net-unready = Noch nicht bereit: { $names }
net-host-starts = Warten, bis der Host startet
net-all-ready = Alle sind bereit
net-changing = Die Karte ist unterwegs…
net-open-seats = { $count ->
        [one] Ein Bot übernimmt den freien Platz
       *[other] Bots übernehmen die { $count } freien Plätze
    }
net-leave = Raum verlassen
net-close-room = Raum schließen
net-close-about = Der Raum läuft auf diesem Rechner und schließt daher für alle darin.
net-speed = Tempo
net-percent = { $percent } %
net-pausers = Pausieren darf
net-pausers-players = Jeder Spieler
net-pausers-host = Nur der Host
net-on-drop = Wenn jemand ausfällt
net-on-drop-pause = Warten
net-on-drop-bot = Ein Bot springt ein
net-spectators = Zuschauer erlauben

net-people = Spieler und Optionen
net-pause = Pause
net-unpause = Weiter
net-abandon = Partie beenden
net-abandon-about = Sie endet für alle ohne Sieger, und alle kehren in die Lobby zurück.
net-leave-about = Ein Bot spielt auf deinem Platz, bis du zurückkommst.
net-stop-watching = Die Partie geht ohne dich weiter.
net-close-match-about = Der Raum läuft auf diesem Rechner und schließt daher für alle. Jeder Spieler behält einen Spielstand zum Fortsetzen.
net-to-lobby = Zurück zur Lobby
net-mark = Markierung von { $name }
net-watches = Schaut zu:
net-replaced = Abwesend; ein Bot spielt
net-away = Abwesend
net-awaited = Warten auf die Rückkehr von { $names }
net-awaited-guest = Der Host kann einen Bot einspringen lassen.
net-go-on-with-bot = Bot einspringen lassen
net-loading = Noch beim Laden: { $names }
net-paused-by = Pausiert von { $name }
net-paused-hint = Weiter mit { $key }
net-paused-guest = Nur der Host kann fortsetzen.
net-stalled = Keine Antwort vom Host…
net-lost = Verbindung verloren
net-ended = Verbindung getrennt
net-mending = Verbindung wird wiederhergestellt…
net-saved-here = Die Partie ist auf diesem Rechner gespeichert, wie bei allen Spielern. Kommt der Host nicht wieder, kann jeder von euch sie erneut hosten.
net-host-again = Von hier aus hosten
net-match-gone = Die Partie war vorbei, bevor sie angezeigt werden konnte.

chat = Chat
chat-hint = Schreib etwas
chat-to-all = An alle
chat-to-team = Ans Team
chat-switch = Ändert, wer mitliest
chat-from = { $name }:
chat-from-team = { $name } (Team):
notice-joined = { $name } ist beigetreten.
notice-left = { $name } ist gegangen.
notice-dropped = { $name } hat die Verbindung verloren.
notice-returned = { $name } ist zurück.
notice-kicked = { $name } wurde gekickt.
notice-host = { $name } ist jetzt Host.
notice-paused = { $name } hat die Partie pausiert.
notice-resumed = { $name } hat die Partie fortgesetzt.
notice-abandoned = { $name } hat die Partie beendet.
notice-started = Die Partie auf der Karte „{ $map }“ hat begonnen.
notice-ended = Die Partie ist vorbei. { $result }.
notice-healed = Bei { $name } wich die Partie ab und wurde korrigiert: { $report }.
