online-host = Založte stůl
    .hint = Otevřete stůl a pošlete odkaz. Přátelům stačí prohlížeč: žádný účet, žádné heslo.
    .action = Otevřít stůl
online-waiting = Volné stoly
    .empty = Žádný veřejný stůl teď na hráče nečeká.
online-playing = Hry ke sledování
    .empty = Žádná veřejná hra teď neběží.

leaders-title = Žebříček
leaders-empty = Hodnocenou hru tu ještě nikdo nedohrál.
leaders-place = Pořadí
leaders-player = Hráč

room-title = Hráči se scházejí
room-gone = Takový stůl neexistuje. Odkaz je možná neúplný, nebo byl stůl smazán.
room-open-seat = Volné místo
room-former-player = Bývalý hráč
room-for-a-friend = Nechat volné
room-host = Hostitel
room-you = Vy
room-join = Přisedněte ke stolu
    .hint = Představte se ostatním a posaďte se.
    .full = Všechna místa jsou obsazená, ale můžete se dívat a psát do chatu.
room-take-seat = Posadit se
room-watch = Sledovat a psát
room-under-way = Tato hra už začala
    .hint = Všechna místa jsou obsazená. Zadejte jméno a zapojte se do chatu, nebo okno zavřete a jen se dívejte.
room-remove = Vykázat: { $name }
    .hint = K tomuto stolu se už nebude moci vrátit.
    .action = Vykázat
room-bots-fill =
    { $count ->
        [one] Volné místo obsadí bot ({ $level }).
        [few] { $count } volná místa obsadí boti ({ $level }).
       *[other] { $count } volných míst obsadí boti ({ $level }).
    }
room-awaiting-host = Čeká se na ostatní. Hru zahájí hostitel.
room-leave = Odejít od stolu
room-close = Zrušit stůl
    .hint = Stůl se smaže a odkaz na něj přestane fungovat.
room-terms = Stůl
room-public = Veřejný
    .hint = Objeví se v seznamu stolů a kdokoli může přisednout nebo se dívat.
room-rated = Hodnocený
    .hint = Počítá se do hodnocení, pokud nikdo nevrátí krok. Trenér mlčí.

clock = Časový limit
clock-kind-none = Žádný
    .hint = Každý přemýšlí, jak dlouho chce.
clock-kind-live = Naživo
    .hint = Na jedno posezení. Když vám dojde čas, hraje za vás bot, dokud se nevrátíte.
clock-kind-days = Dny
    .hint = Pro hru třeba na týden. Když vám dojde čas, hraje za vás bot, dokud se nevrátíte.
clock-time = Čas na každý krok
clock-each = { $time } na krok

invite-title = Pozvěte přátele
invite-spectators = Pozvat diváky
invite-how = Pošlete jim tento odkaz, nebo ať si naskenují kód.
invite-link = Odkaz s pozvánkou
invite-qr = QR kód odkazu s pozvánkou
invite-loopback = Odkaz lze otevřít jen na tomto počítači. Aby se připojili i ostatní, spusťte server příkazem { $command }
link-copy = Kopírovat
link-share = Sdílet
link-copied = Odkaz je zkopírován.
link-copy-by-hand = Odkaz je označen. Zkopírujte ho příkazem prohlížeče.

turn-title = ● Jste na řadě
turn-title-round = { $round }. herní tah
turn-alert = Jste na řadě
    .body = U stolu ve hře Colosseum se čeká na vás.
connection-lost = Spojení vypadlo. Zkoušíme to znovu, o nic nepřijdete.
connection-crowded = Server teď další spojení nepřijímá. Máte-li otevřeno mnoho karet, některé zavřete.

seat-connected = Online
seat-disconnected = Offline
seat-clock = Zbývající čas na tento krok. Až vyprší, zaskočí bot.
seat-away = Pryč
    .hint = Než se hráč vrátí, hraje na tomto místě bot.
seat-no-offers = Bez nabídek

away-leave = Přenechat místo botovi
    .hint = Bude za vás hrát bot, aby nikdo nečekal. Na své místo se můžete kdykoli vrátit.
    .confirm = Přenechat místo
away-notice = Hraje za vás bot.
away-return = Jsem zpět

vote-asked = { $name } chce vrátit svůj poslední krok.
vote-asked-rated = { $name } chce vrátit svůj poslední krok. Hra by přestala být hodnocená.
vote-agree = Povolit
vote-refuse = Odmítnout
vote-waiting = S vrácením kroku ještě musí souhlasit { $names }.
vote-withdraw = Vzít žádost zpět

rematch = Odveta
rematch-join = Přidat se k odvetě
rating-change = Hodnocení { $change }

chat-title = Chat
chat-empty = Zatím nikdo nic nenapsal.
chat-message = Zpráva
    .placeholder = Napište něco…
chat-said = { $name }: { $text }
chat-send = Odeslat
chat-watching =
    { $count ->
        [0] Žádní diváci
        [one] Jeden divák
        [few] { $count } diváci
       *[other] { $count } diváků
    }
chat-watching-named = Diváci ({ $count }): { $names }
chat-people = Ztlumit nebo vykázat
chat-mute = Ztlumit: { $name }
chat-unmute = Zrušit ztlumení: { $name }

orders-title = Pokyny předem
    .hint = Rozhodněte se dopředu, ať na vás nikdo nečeká.
orders-done = Hotovo
orders-pass = Pasovat do konce těchto dražeb
    .hint = V tomto herním tahu za vás pasuje všude, kde nemáte nastavený nejvyšší příhoz.
    .chip = V dražbách pasuji
orders-no-offers = V tomto herním tahu bez nabídek
    .hint = Odmítne každou nabídku a přeskočí i vaše obchodování.
    .chip = Bez nabídek
orders-forced = Přeskakovat otázky s jedinou odpovědí
    .hint = Když máte jen jednu možnost, zahraje se sama.
orders-max-bids = Nejvyšší příhozy
    .hint = Jakmile někdo trh vyvolá, server za vás přihazuje po jedné minci až do vašeho limitu. Nikdo jiný ho nevidí.
orders-market = Trh { $market }
orders-most-for = Nejvyšší příhoz na trh { $market }
orders-bid-for-me = Dražit za mě
orders-too-poor =
    { $least ->
        [one] Zde musíte nabídnout aspoň { $least } minci.
        [few] Zde musíte nabídnout aspoň { $least } mince.
       *[other] Zde musíte nabídnout aspoň { $least } mincí.
    }
orders-up-to = Až do { $amount }
orders-bid-chip = Trh { $market } až do { $amount }
orders-withdraw = Zrušit
orders-withdraw-this = Zrušit: { $order }

wishes-title = Sháním a nabízím
    .hint = Všichni to uvidí pod vaším jménem a budou vědět, co vám nabídnout.
wishes-i-want = Sháním
wishes-i-spare = Nabízím
wishes-withdraw = Zrušit vše
wishes-wants = Shání { $tokens }
wishes-spares = Nabízí { $tokens }

profile-title = Profil
profile-default-name = Impresário
profile-who = Kdo jste
    .hint = Profil je jen jméno, které si pamatuje tento prohlížeč. Žádné heslo nemá.
profile-name = Vaše jméno
    .save = Uložit
    .saved = Jméno je uloženo.
profile-career = Kariéra
    .hint = Hodnocení mění jen hodnocené hry, ve kterých se nic nevracelo.
profile-rating = Hodnocení
profile-rated-games = Hodnocené hry
profile-games = Hry
profile-wins = Výhry
profile-best-shows = Nejlepší představení
    .empty = Tady se budou připomínat největší představení z dohraných her.
profile-crowd =
    { $count ->
        [one] { $count } divák
        [few] { $count } diváci
       *[other] { $count } diváků
    }
profile-history = Dohrané hry
    .empty = Zatím nemáte žádnou dohranou hru.
    .more = Zobrazit starší hry
profile-muted = Ztlumení lidé
profile-data = Vaše data
profile-export = Export
    .hint = Jeden soubor se vším, co o vás server uchovává, včetně záznamů vašich her.
    .action = Stáhnout
profile-delete = Smazat profil
    .hint = Vaše jméno, hodnocení a zprávy z chatu se nenávratně smažou. Společné hry zůstanou ostatním celé.
    .action = Smazat…
    .confirm = Nenávratně smazat
    .done = Váš profil je smazán.

secret-title = Tajný odkaz
    .hint = Otevřete ho na jiném zařízení a budete mít svůj profil i tam. Kdo ho má, může hrát za vás, proto ho nikomu nedávejte.
secret-show = Zobrazit odkaz
secret-replace = Vyměnit odkaz
    .hint = Starý odkaz přestane fungovat a vaše ostatní zařízení se odhlásí.
secret-sign-in = Přeneste si sem profil
    .hint = Toto je tajný odkaz. Je-li váš, může tento prohlížeč převzít jeho profil i hry.
    .replaces = Tento prohlížeč teď používá profil { $name }. Bez jeho tajného odkazu se k němu už nevrátíte.
    .action = Použít tento profil
secret-signed-in = Nyní jste { $name }.
