online-host = Lade an deinen Tisch
    .hint = Eröffne einen Tisch und verschicke den Link. Deine Freunde brauchen nur einen Browser: kein Konto, kein Passwort.
    .action = Tisch eröffnen
online-waiting = Offene Tische
    .empty = Kein öffentlicher Tisch wartet auf Mitspieler.
online-playing = Partien zum Zusehen
    .empty = Gerade läuft keine öffentliche Partie.

leaders-title = Rangliste
leaders-empty = Hier hat noch niemand eine gewertete Partie beendet.
leaders-place = Rang
leaders-player = Spieler

room-title = Warten auf Mitspieler
room-gone = Diesen Tisch gibt es nicht. Vielleicht ist der Link unvollständig, oder der Tisch wurde gelöscht.
room-open-seat = Freier Platz
room-former-player = Nicht mehr dabei
room-for-a-friend = Frei halten
room-host = Host
room-you = Du
room-join = An diesem Tisch mitspielen
    .hint = Sag den anderen, wer du bist, und nimm Platz.
    .full = Alle Plätze sind besetzt, aber du kannst zusehen und chatten.
room-take-seat = Platz nehmen
room-watch = Zusehen und chatten
room-under-way = Diese Partie läuft schon
    .hint = Alle Plätze sind besetzt. Gib deinen Namen an, um zu chatten, oder schließe dieses Fenster und sieh einfach zu.
room-remove = { $name } entfernen
    .hint = Diese Person kann dann nicht mehr an den Tisch zurückkehren.
    .action = Entfernen
room-bots-fill =
    { $count ->
        [one] Ein Bot ({ $level }) übernimmt den freien Platz.
       *[other] Bots ({ $level }) übernehmen die { $count } freien Plätze.
    }
room-awaiting-host = Warten auf die anderen. Der Host startet die Partie.
room-leave = Tisch verlassen
room-close = Tisch schließen
    .hint = Der Tisch wird gelöscht, und sein Link funktioniert nicht mehr.
room-terms = Tisch
room-public = Öffentlich
    .hint = Steht in der Lobby, wo alle mitspielen oder zusehen können.
room-rated = Gewertet
    .hint = Zählt für die Wertung, sofern kein Zug zurückgenommen wird. Der Coach schweigt.

clock = Bedenkzeit
clock-kind-none = Ohne
    .hint = Alle überlegen, so lange sie wollen.
clock-kind-live = Live
    .hint = Für eine Partie am Stück. Läuft deine Zeit ab, spielt ein Bot für dich, bis du zurück bist.
clock-kind-days = Tage
    .hint = Für eine Partie über eine Woche. Läuft deine Zeit ab, spielt ein Bot für dich, bis du zurück bist.
clock-time = Zeit pro Zug
clock-each = { $time } pro Zug

invite-title = Freunde einladen
invite-spectators = Zuschauer einladen
invite-how = Verschicke diesen Link oder lass den Code scannen.
invite-link = Einladungslink
invite-qr = QR-Code des Einladungslinks
invite-loopback = Nur dieser Computer kann den Link öffnen. Damit andere hereinkommen, starte den Server mit { $command }
link-copy = Kopieren
link-share = Teilen
link-copied = Der Link ist kopiert.
link-copy-by-hand = Der Link ist markiert. Kopiere ihn mit dem Befehl deines Browsers.

turn-title = ● Du bist dran
turn-title-round = Runde { $round }
turn-alert = Du bist dran
    .body = Der Tisch in Colosseum wartet auf dich.
connection-lost = Keine Verbindung. Neuer Versuch läuft, nichts geht verloren.
connection-crowded = Der Server erlaubt gerade keine weiteren Verbindungen. Falls du viele Tabs offen hast, schließe einige.

seat-connected = Verbunden
seat-disconnected = Nicht verbunden
seat-clock = Restzeit für diesen Zug. Läuft sie ab, springt ein Bot ein.
seat-away = Abwesend
    .hint = Bis zur Rückkehr spielt auf diesem Platz ein Bot.
seat-no-offers = Keine Angebote

away-leave = Platz einem Bot überlassen
    .hint = Ein Bot spielt für dich, damit niemand wartet. Du kannst deinen Platz jederzeit wieder einnehmen.
    .confirm = Platz überlassen
away-notice = Ein Bot spielt für dich.
away-return = Bin zurück

vote-asked = { $name } möchte den letzten eigenen Zug zurücknehmen.
vote-asked-rated = { $name } möchte den letzten eigenen Zug zurücknehmen. Die Partie wäre dann nicht mehr gewertet.
vote-agree = Erlauben
vote-refuse = Ablehnen
vote-waiting =
    { $count ->
        [one] { $names } muss der Rücknahme noch zustimmen.
       *[other] { $names } müssen der Rücknahme noch zustimmen.
    }
vote-withdraw = Zurückziehen

rematch = Revanche
rematch-join = Zur Revanche
rating-change = Wertung { $change }

chat-title = Chat
chat-empty = Noch hat niemand etwas geschrieben.
chat-message = Nachricht
    .placeholder = Schreib etwas …
chat-said = { $name }: { $text }
chat-send = Senden
chat-watching =
    { $count ->
        [0] Keine Zuschauer
        [one] Ein Zuschauer
       *[other] { $count } Zuschauer
    }
chat-watching-named =
    { $count ->
        [one] { $count } sieht zu: { $names }
       *[other] { $count } sehen zu: { $names }
    }
chat-people = Stummschalten oder entfernen
chat-mute = { $name } stummschalten
chat-unmute = { $name } nicht mehr stummschalten

orders-title = Vorgaben
    .hint = Entscheide im Voraus, damit niemand auf dich wartet.
orders-done = Fertig
orders-pass = In den restlichen Versteigerungen passen
    .hint = Passt in dieser Runde überall für dich, wo du kein Höchstgebot gesetzt hast.
    .chip = Ich passe
orders-no-offers = Keine Angebote in dieser Runde
    .hint = Lehnt jedes Angebot ab und überspringt deinen eigenen Handelszug.
    .chip = Keine Angebote
orders-forced = Fragen mit nur einer Antwort überspringen
    .hint = Hast du nur eine Möglichkeit, wird sie für dich ausgeführt.
orders-max-bids = Höchstgebote
    .hint = Sobald dieser Markt versteigert wird, bietet der Server Münze um Münze für dich, bis zu deinem Höchstgebot. Niemand sonst sieht es.
orders-market = Markt { $market }
orders-most-for = Höchstgebot für Markt { $market }
orders-bid-for-me = Für mich bieten
orders-too-poor = Ein Gebot kostet hier mindestens { $least } Münzen.
orders-up-to = Bis { $amount }
orders-bid-chip = Markt { $market } bis { $amount }
orders-withdraw = Aufheben
orders-withdraw-this = Aufheben: { $order }

wishes-title = Suche und biete
    .hint = Alle sehen das unter deinem Namen und wissen, was sie dir anbieten können.
wishes-i-want = Ich suche
wishes-i-spare = Ich biete
wishes-withdraw = Alles aufheben
wishes-wants = Sucht { $tokens }
wishes-spares = Bietet { $tokens }

profile-title = Profil
profile-default-name = Impresario
profile-who = Wer du bist
    .hint = Ein Profil ist nur ein Name, den sich dieser Browser merkt. Es gibt kein Passwort.
profile-name = Dein Name
    .save = Speichern
    .saved = Dein Name ist gespeichert.
profile-career = Laufbahn
    .hint = Nur gewertete Partien ohne Rücknahme ändern die Wertung.
profile-rating = Wertung
profile-rated-games = Gewertete Partien
profile-games = Partien
profile-wins = Siege
profile-best-shows = Beste Veranstaltungen
    .empty = Hier werden die größten Veranstaltungen beendeter Partien verewigt.
profile-crowd = { $count } Zuschauer
profile-history = Beendete Partien
    .empty = Du hast noch keine Partie beendet.
    .more = Ältere Partien zeigen
profile-muted = Stummgeschaltete
profile-data = Deine Daten
profile-export = Export
    .hint = Eine Datei mit allem, was der Server über dich speichert, und den Aufzeichnungen deiner Partien.
    .action = Herunterladen
profile-delete = Profil löschen
    .hint = Dein Name, deine Wertung und deine Chat-Nachrichten werden endgültig gelöscht. Gemeinsame Partien bleiben den anderen erhalten.
    .action = Löschen …
    .confirm = Endgültig löschen
    .done = Dein Profil ist gelöscht.

secret-title = Geheimer Link
    .hint = Öffne ihn auf einem anderen Gerät, um auch dort du zu sein. Wer ihn hat, kann als du spielen, also behalte ihn für dich.
secret-show = Link zeigen
secret-replace = Link ersetzen
    .hint = Der alte Link funktioniert dann nicht mehr, und deine anderen Geräte werden abgemeldet.
secret-sign-in = Hol dein Profil hierher
    .hint = Das ist ein geheimer Link. Wenn er dir gehört, kann dieser Browser sein Profil und seine Partien übernehmen.
    .replaces = Dieser Browser ist gerade { $name }. Ohne den geheimen Link dieses Profils kommst du nicht mehr dorthin zurück.
    .action = Dieses Profil verwenden
secret-signed-in = Du bist jetzt { $name }.
