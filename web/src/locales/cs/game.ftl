token-gladiator =
    { $count ->
        [one] gladiátor
        [few] gladiátoři
       *[other] gladiátorů
    }
    .some =
        { $count ->
            [one] gladiátora
            [few] { $count } gladiátory
           *[other] { $count } gladiátorů
        }
token-comedian =
    { $count ->
        [one] klaun
        [few] klauni
       *[other] klaunů
    }
    .some =
        { $count ->
            [one] klauna
            [few] { $count } klauny
           *[other] { $count } klaunů
        }
token-musician =
    { $count ->
        [one] hudebník
        [few] hudebníci
       *[other] hudebníků
    }
    .some =
        { $count ->
            [one] hudebníka
            [few] { $count } hudebníky
           *[other] { $count } hudebníků
        }
token-horse =
    { $count ->
        [one] kůň
        [few] koně
       *[other] koní
    }
    .some =
        { $count ->
            [one] koně
            [few] { $count } koně
           *[other] { $count } koní
        }
token-torch =
    { $count ->
        [one] pochodeň
        [few] pochodně
       *[other] pochodní
    }
    .some =
        { $count ->
            [one] pochodeň
            [few] { $count } pochodně
           *[other] { $count } pochodní
        }
token-priest =
    { $count ->
        [one] kněz
        [few] kněží
       *[other] kněží
    }
    .some =
        { $count ->
            [one] kněze
            [few] { $count } kněze
           *[other] { $count } kněží
        }
token-ship =
    { $count ->
        [one] loď
        [few] lodě
       *[other] lodí
    }
    .some =
        { $count ->
            [one] loď
            [few] { $count } lodě
           *[other] { $count } lodí
        }
token-lion =
    { $count ->
        [one] lev
        [few] lvi
       *[other] lvů
    }
    .some =
        { $count ->
            [one] lva
            [few] { $count } lvy
           *[other] { $count } lvů
        }
token-scenery =
    { $count ->
        [one] stavba
        [few] stavby
       *[other] staveb
    }
    .some =
        { $count ->
            [one] stavbu
            [few] { $count } stavby
           *[other] { $count } staveb
        }
token-decoration =
    { $count ->
        [one] dekorace
        [few] dekorace
       *[other] dekorací
    }
    .some =
        { $count ->
            [one] dekoraci
            [few] { $count } dekorace
           *[other] { $count } dekorací
        }
token-chariot =
    { $count ->
        [one] vůz
        [few] vozy
       *[other] vozů
    }
    .some =
        { $count ->
            [one] vůz
            [few] { $count } vozy
           *[other] { $count } vozů
        }
token-cage =
    { $count ->
        [one] klec
        [few] klece
       *[other] klecí
    }
    .some =
        { $count ->
            [one] klec
            [few] { $count } klece
           *[other] { $count } klecí
        }
token-joker =
    { $count ->
        [one] žolík
        [few] žolíci
       *[other] žolíků
    }
    .some =
        { $count ->
            [one] žolíka
            [few] { $count } žolíky
           *[other] { $count } žolíků
        }
token-emperor =
    { $count ->
        [one] žeton císaře
        [few] žetony císaře
       *[other] žetonů císaře
    }
    .some =
        { $count ->
            [one] žeton císaře
            [few] { $count } žetony císaře
           *[other] { $count } žetonů císaře
        }
token-action =
    { $count ->
        [one] přídavná akce
        [few] přídavné akce
       *[other] přídavných akcí
    }
    .some =
        { $count ->
            [one] přídavnou akci
            [few] { $count } přídavné akce
           *[other] { $count } přídavných akcí
        }

tokens-label = { $count } { $token }

star-gladiator = hvězdu gladiátorů
star-comedian = hvězdu klaunů
star-musician = hvězdu hudebníků
star-horse = hvězdu koní
star-priest = hvězdu kněží
star-ship = hvězdu lodí
star-lion = hvězdu lvů
star-other = hvězdu druhu „{ $kind }“

noble-emperor = Císař
    .object = císaře
noble-consul1 = První konzul
    .object = prvního konzula
noble-consul2 = Druhý konzul
    .object = druhého konzula
noble-senator1 = První senátor
    .object = prvního senátora
noble-senator2 = Druhý senátor
    .object = druhého senátora
noble-senator3 = Třetí senátor
    .object = třetího senátora

phase-investing = Investice
    .about = Každý smí jednou investovat: do programu, rozšíření, permanentky nebo císařské lóže.
phase-auction = Dražba
    .about = Každý smí postupně vyvolat dražbu jednoho trhu. Kdo trh vydraží, v tomto herním tahu už nepřihazuje.
    .intense = Každý smí postupně vyvolat dražbu jednoho trhu. Kdo trh vydraží, čeká, až začne vyvolávat další hráč.
phase-trading = Obchod
    .about = Každý smí postupně obchodovat s ostatními se žetony a mincemi.
phase-producing = Představení
    .about = Každý hodí kostkou, posune šlechtice a uvede představení. Každý divák platí minci.
phase-closing = Ceremonie
    .about = Nejvyšší rekord získá pódium. Při úklidu po každém představení ubude jeden žeton. Kdo má nejnižší rekord, vezme si žeton od vedoucího hráče.

amount-coins =
    { $count ->
        [one] { $count } minci
        [few] { $count } mince
       *[other] { $count } mincí
    }
amount-nothing = nic

program-1 = Pocta Munovi
program-2 = Amfitryon
program-3 = Óda na Auroru
program-4 = Závod boha Jana
program-5 = Naumachie
program-6 = Venatio
program-7 = Poslední Samnita
program-8 = Drama Ultima
program-9 = Hymnus na Kupida
program-10 = Spartakova jízda
program-11 = Hněv Amfitríty
program-12 = Cave Leonem Cruciatum
program-13 = Retiarius versus secutor
program-14 = Mómův Satirikon
program-15 = Merkurovy lyry
program-16 = Eponini poníci
program-17 = Bakchus a nymfy
program-18 = Mare Spielbergus
program-19 = Průvod lvů
program-20 = Circus Maximus
program-21 = Plutonovy dialogy
program-22 = A Tellus stvořila Zemi
program-23 = Safari Optimus Maximus
program-24 = Apollonovy galéry
program-25 = Legendární lovci lvů
program-26 = Venušina kavalkáda
program-27 = Neptunovo běsnění
program-28 = Odhalená tajemství Isidy
program-29 = Velká Jupiterova proroctví
program-30 = Caesarův triumfální pochod
