plan-gallery = Programy
plan-shelf = Zobrazit
plan-shelf-sale = Na prodej
plan-shelf-mine = Moje
plan-shelf-all = Všech 30
plan-order = Řadit
plan-order-closest = Nejbližší
plan-order-today = Diváci dnes
plan-order-number = Číslo
plan-yours = Váš
plan-owned-by = Vlastní ho { $name }
plan-out-of-game = Není v této hře
plan-out-of-order = Má pro vás příliš nízké číslo
plan-lacking =
    { $count ->
        [one] Chybí { $count } žeton
        [few] Chybí { $count } žetony
       *[other] Chybí { $count } žetonů
    }
plan-in-market = { $count } na trhu { $market }
plan-with-rival = { $name } má { $count }
plan-in-bag = { $count } v sáčku
plan-jokers =
    { $count ->
        [one] Jeden z nich nahradí váš žolík.
        [few] { $count } z nich nahradí vaši žolíci.
       *[other] { $count } z nich nahradí vaši žolíci.
    }

plan-crowd-none = Zatím málo žetonů; se všemi { $full }
plan-crowd-partial = Dnes { $today }, se všemi žetony { $full }
plan-crowd-complete = Dnes { $full }, žetony máte všechny
plan-step-buy = kartu
plan-step-expand = { $count } rozšíření
plan-investments =
    { $left ->
        [one] Vyžaduje { $steps }; zbývá { $left } investice
        [few] Vyžaduje { $steps }; zbývají { $left } investice
       *[other] Vyžaduje { $steps }; zbývá { $left } investic
    }

plan-mine = Vaše programy
plan-plan = Plán
    .about = Toto je váš plán. Žetony, které mu chybějí, se všude rozsvítí.
plan-pin = Připnout jako plán
    .label = Připnout jako plán: { $program }
    .about = Vyberte ho a stane se vaším plánem.
plan-produced = Uvedeno
    .about = Každému vašemu jinému představení přidává { $count } diváků a smíte ho uvést znovu.
plan-wants = Do plánu ještě potřebujete { $tokens }.
plan-adds =
    { $count ->
        [one] Přidá do vašeho plánu { $count } žeton.
        [few] Přidá do vašeho plánu { $count } žetony.
       *[other] Přidá do vašeho plánu { $count } žetonů.
    }
plan-adds-short = +{ $count } plán
plan-loses = Ztratíte { $tokens } ze svého plánu.
