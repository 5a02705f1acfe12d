map-gomoku-cube_05-title = 5er-Würfel
map-gomoku-cube_05-description = Ein leeres Brett. Gewinne mit 5 in einer Reihe.
map-gomoku-cube_07-title = 7er-Würfel
map-gomoku-cube_07-description = Ein leeres Brett. Gewinne mit 7 in einer Reihe.
map-gomoku-cube_09-title = 9er-Würfel
map-gomoku-cube_09-description = Ein leeres Brett. Gewinne mit 9 in einer Reihe.
map-gomoku-cube_10-title = 10er-Würfel
map-gomoku-cube_14-title = 14er-Würfel
map-gomoku-cube_15-title = 15er-Würfel
map-gomoku-cube_15-description = Ein leeres Brett. Gewinne mit 5 in einer Reihe oder mit einer Brücke von Seite zu Seite.
map-gomoku-cube_18-title = 18er-Würfel
map-gomoku-cube_21-title = 21er-Würfel
map-gomoku-cube_21-description = Ein leeres Brett. Gewinne mit 7 in einer Reihe oder mit einer Brücke von Seite zu Seite.
map-gomoku-cube_27-title = 27er-Würfel
map-gomoku-cube_27-description = Ein leeres Brett. Gewinne mit 9 in einer Reihe oder mit einer Brücke von Seite zu Seite.
map-gomoku-puzzle_1_crossroads-title = Kreuzung
map-gomoku-puzzle_1_crossroads-description = Sieg in 2 Zügen. Ein Stein kann zwei Reihen dienen.
map-gomoku-puzzle_2_stepping_stone-title = Trittstein
map-gomoku-puzzle_2_stepping_stone-description = Sieg in 3 Zügen. Finde den Zug, der keine Zeit zur Antwort lässt.
map-gomoku-puzzle_3_catacomb-title = Katakombe
map-gomoku-puzzle_3_catacomb-description = Sieg in 4 Zügen, zwischen blockierten Feldern.
map-gomoku-puzzle_4_scaffold-title = Gerüst
map-gomoku-puzzle_4_scaffold-description = Sieg in 5 Zügen. Dein Gegner kann eine Reihe mit einer Reihe beantworten.
map-gomoku-puzzle_5_long_fuse-title = Lange Lunte
map-gomoku-puzzle_5_long_fuse-description = Sieg in 6 Zügen. Behalte vom ersten bis zum letzten Zug die Initiative.

map-snake-classic-title = Klassisch
map-snake-classic-description = Das offene Spielfeld mit 35 mal 25 Feldern. Anfangs bist du dir fast nur selbst im Weg; jedes Level bringt fünf weitere Felsbrocken und mehr Tempo.
map-snake-four_courts-title = Vier Höfe
map-snake-four_courts-description = Jede Schlange startet in einem geschützten Eckhof. Die meisten Früchte fallen in das offene Kreuz dazwischen, in das der Rand am Ende alle treibt.
map-snake-the_caravanserai-title = Die Karawanserei
map-snake-the_caravanserai-description = Acht Schlangen ziehen aus acht Ställen in einen Säulenhof. Die ersten Happen entscheiden, wer Kopf an Kopf ausweichen muss; die Ställe bieten Zuflucht, bis der Rand näher rückt.
map-snake-the_cloister-title = Der Kreuzgang
map-snake-the_cloister-description = Ein Gang umgibt einen ummauerten Hof mit einem Brunnen in der Mitte. Die Frucht liegt oft jenseits der Mauer, also wähle dein Tor früh.
map-snake-two_gardens-title = Zwei Gärten
map-snake-two_gardens-description = Ein Duell. Jede Schlange hat ihren eigenen Garten, doch es gibt nur eine Frucht. Drei Tore verbinden die Gärten, und eine lange Schlange kann eines hinter ihrer Rivalin versperren.

map-strategy-red_crater-title = Roter Krater
map-strategy-red_crater-description = Das reichste Spice füllt einen Krater, dessen zwei Zugänge von beiden Basen abgewandt sind. Panzer müssen außen herum und den Fels an einem Zugang halten, während Infanterie einfach über den Rand klettert.
map-strategy-the_dry_sea-title = Das trockene Meer
map-strategy-the_dry_sea-description = Vier Basen stehen am Ufer eines Sandmeers, dessen einzige große Insel vom reichsten Spice umgeben ist. Nachbarn kämpfen erst um die Meerengen zwischen sich, dann um die offene See, wo die Würmer jagen.
map-strategy-the_narrow_bridge-title = Die schmale Brücke
map-strategy-the_narrow_bridge-description = Eine Kluft spaltet die Wüste, und eine einzige Felsbrücke führt hinüber, direkt von Tür zu Tür. Das reiche Spice liegt an den beiden Enden der Kluft, auf dem langen Umweg, wo die Würmer sind.
map-strategy-the_silent_relay-title = Das stumme Relais
map-strategy-the_silent_relay-description = Eine Mission für einen Spieler. Erobere mit einer Patrouille ein Relais zurück, errichte daneben eine Basis und schalte den Störsender aus, bevor der Sturm kommt.
map-strategy-the_silent_relay-briefing =
    Vor drei Nächten ist das Relais auf dem Ambossfelsen verstummt. Ein Störsender der Korrath irgendwo im Osten übertönt jedes Signal im Becken, und ohne Signal können unsere Transporter nicht landen.

    Führe deine Patrouille nach Nordosten und sichere den Felsen. Sobald das Relais uns gehört, können wir eine Basisraupe einweisen. Finde dann den Störsender und zerstöre ihn.

    In zwanzig Minuten riegelt ein Sturm das Becken ab.
map-strategy-the_silent_relay-text-1 = Sichere den Ambossfelsen im Nordosten
map-strategy-the_silent_relay-text-2 = Das Relais ist auf deiner Karte markiert. Rechne mit ein paar Wachen.
map-strategy-the_silent_relay-text-3 = Das Relais gehört uns, und deine Basisraupe ist gelandet. Entfalte sie auf dem Felsen.
map-strategy-the_silent_relay-text-4 = Zerstöre den Störsender
map-strategy-the_silent_relay-text-5 = Angreifer kommen über den Ostpass.
map-strategy-the_silent_relay-text-6 = Das waren die letzten Angreifer. Jetzt regt sich ihre Garnison.
map-strategy-the_silent_relay-text-7 = Noch drei Minuten bis zum Sturm.
map-strategy-the_wheel-title = Das Rad
map-strategy-the_wheel-description = Acht Basen stehen auf dem Radkranz, getrennt durch Speichen aus Bergen. Das heimische Spice geht bald aus, und der Ring aus dichtem Spice um die Nabe gehört dem, der die Felsen daneben hält.

cause-no-seats = niemand würde spielen: Eine Partie braucht mindestens einen Platz
cause-no-enemies = ein Gegeneinander braucht zwei Plätze, die nicht verbündet sind
cause-two-players = eine Partie braucht mindestens zwei Spieler
cause-needs-password = der Raum verlangt ein Passwort
cause-wrong-password = das Passwort ist falsch
cause-full = der Raum ist voll
cause-no-spectators = die Partie hat begonnen, und der Host lässt keine Zuschauer zu
cause-no-room = diesen Raum gibt es nicht; vielleicht wurde er geschlossen
cause-no-more-rooms = der Server nimmt keine weiteren Räume an
cause-kicked = der Host hat dich aus dem Raum geworfen
cause-name-taken = ein anderes Fenster auf diesem Rechner ist unter diesem Namen im Raum; wähle einen anderen Namen
cause-replaced = du bist aus einem anderen Fenster unter demselben Namen beigetreten
cause-silence = es kam zu lange keine Antwort
cause-too-slow = die Verbindung konnte mit der Partie nicht Schritt halten
cause-closed = der Host hat den Raum geschlossen
cause-shutting-down = der Server fährt herunter; laufende Partien bewahrt er bis zum Neustart auf
cause-crashed = der Raum ist abgestürzt
cause-lost = die Verbindung ist abgebrochen
cause-port = Port { $cause } ist belegt, vielleicht von einem anderen Barchan auf diesem Rechner; schließe es oder wähle einen anderen Port
cause-no-machine = kein Rechner heißt { $cause }; prüfe die Schreibweise und ob dein Rechner online ist
cause-busy = { $cause } nimmt keine weiteren Verbindungen an
cause-no-discovery = in diesem Netzwerk lassen sich Spiele weder suchen noch ankündigen: { $cause }
cause-bad-list = die Serverliste ist nicht verwendbar: { $cause }
cause-no-answer = { $cause } antwortet nicht. Vielleicht stimmt die Adresse oder der Port nicht, der Host hat noch keinen Raum geöffnet, oder eine Firewall oder ein Router blockiert UDP auf diesem Port
cause-key-changed = { $cause } hat einen anderen Schlüssel als bei deinem ersten Besuch. Entweder wurde der Server neu eingerichtet, oder jemand anderes antwortet an seiner Stelle. Frag den Betreiber und vergiss den alten Schlüssel nur, wenn er ihn geändert hat
