token-gladiator =
    { $count ->
        [one] Gladiator
       *[other] Gladiatoren
    }
    .some =
        { $count ->
            [one] einen Gladiator
           *[other] { $count } Gladiatoren
        }
token-comedian =
    { $count ->
        [one] Komödiant
       *[other] Komödianten
    }
    .some =
        { $count ->
            [one] einen Komödianten
           *[other] { $count } Komödianten
        }
token-musician = Musiker
    .some =
        { $count ->
            [one] einen Musiker
           *[other] { $count } Musiker
        }
token-horse =
    { $count ->
        [one] Pferd
       *[other] Pferde
    }
    .some =
        { $count ->
            [one] ein Pferd
           *[other] { $count } Pferde
        }
token-torch =
    { $count ->
        [one] Fackel
       *[other] Fackeln
    }
    .some =
        { $count ->
            [one] eine Fackel
           *[other] { $count } Fackeln
        }
token-priest = Priester
    .some =
        { $count ->
            [one] einen Priester
           *[other] { $count } Priester
        }
token-ship =
    { $count ->
        [one] Schiff
       *[other] Schiffe
    }
    .some =
        { $count ->
            [one] ein Schiff
           *[other] { $count } Schiffe
        }
token-lion =
    { $count ->
        [one] Löwe
       *[other] Löwen
    }
    .some =
        { $count ->
            [one] einen Löwen
           *[other] { $count } Löwen
        }
token-scenery =
    { $count ->
        [one] Kulisse
       *[other] Kulissen
    }
    .some =
        { $count ->
            [one] eine Kulisse
           *[other] { $count } Kulissen
        }
token-decoration =
    { $count ->
        [one] Dekoration
       *[other] Dekorationen
    }
    .some =
        { $count ->
            [one] eine Dekoration
           *[other] { $count } Dekorationen
        }
token-chariot = Streitwagen
    .some =
        { $count ->
            [one] einen Streitwagen
           *[other] { $count } Streitwagen
        }
token-cage =
    { $count ->
        [one] Käfig
       *[other] Käfige
    }
    .some =
        { $count ->
            [one] einen Käfig
           *[other] { $count } Käfige
        }
token-joker = Joker
    .some =
        { $count ->
            [one] einen Joker
           *[other] { $count } Joker
        }
token-emperor = Kaiser-Plättchen
    .some =
        { $count ->
            [one] ein Kaiser-Plättchen
           *[other] { $count } Kaiser-Plättchen
        }
token-action =
    { $count ->
        [one] Zusatzaktion
       *[other] Zusatzaktionen
    }
    .some =
        { $count ->
            [one] eine Zusatzaktion
           *[other] { $count } Zusatzaktionen
        }

tokens-label = { $count } { $token }

star-gladiator = die Star-Karte der Gladiatoren
star-comedian = die Star-Karte der Komödianten
star-musician = die Star-Karte der Musiker
star-horse = die Star-Karte der Pferde
star-priest = die Star-Karte der Priester
star-ship = die Star-Karte der Schiffe
star-lion = die Star-Karte der Löwen
star-other = die Star-Karte „{ $kind }“

noble-emperor = Kaiser
    .object = den Kaiser
noble-consul1 = Erster Konsul
    .object = den ersten Konsul
noble-consul2 = Zweiter Konsul
    .object = den zweiten Konsul
noble-senator1 = Erster Senator
    .object = den ersten Senator
noble-senator2 = Zweiter Senator
    .object = den zweiten Senator
noble-senator3 = Dritter Senator
    .object = den dritten Senator

phase-investing = Investieren
    .about = Alle dürfen einmal investieren: in ein Programm, eine Erweiterung, einen Luxusplatz oder die Kaiserloge.
phase-auction = Versteigerung
    .about = Reihum dürfen alle einen Markt versteigern. Wer einen ersteigert, bietet in dieser Runde nicht mehr.
    .intense = Reihum dürfen alle einen Markt versteigern. Wer einen ersteigert, setzt bis zum nächsten Startbieter aus.
phase-trading = Handel
    .about = Reihum dürfen alle mit den anderen Plättchen und Münzen tauschen.
phase-producing = Veranstaltung
    .about = Alle würfeln, ziehen Adlige und führen ein Programm auf. Jeder Zuschauer zahlt eine Münze.
phase-closing = Zeremonie
    .about = Der höchste Rekord erhält ein Podium. Jede Veranstaltung verschleißt ein Plättchen. Wer hinten liegt, nimmt ein Plättchen von dem, der führt.

amount-coins =
    { $count ->
        [one] { $count } Münze
       *[other] { $count } Münzen
    }
amount-nothing = nichts

program-1 = Huldigung an Munus
program-2 = Amphitryon
program-3 = Ode an Aurora
program-4 = Rennen des Janus
program-5 = Naumachie
program-6 = Venatio
program-7 = Der letzte Samnit
program-8 = Drama Ultima
program-9 = Hymne an Cupido
program-10 = Reiterei des Spartacus
program-11 = Amphitrites Zorn
program-12 = Cave Leonem Cruciatum
program-13 = Retiarius gegen Secutor
program-14 = Satyricon des Momus
program-15 = Merkurs Leiern
program-16 = Eponas Ponys
program-17 = Bacchus und die Nymphen
program-18 = Mare Spielbergus
program-19 = Parade der Löwen
program-20 = Circus Maximus
program-21 = Plutos Dialoge
program-22 = Und Tellus schuf die Erde
program-23 = Safari Optimus Maximus
program-24 = Apollos Galeeren
program-25 = Legendäre Löwenjäger
program-26 = Reiterzug der Venus
program-27 = Neptuns Wut
program-28 = Isis’ enthüllte Geheimnisse
program-29 = Jupiters große Weissagungen
program-30 = Cäsars Triumphzug
