refusal-unreadable = To není platný krok.
refusal-game_over = Hra skončila.
refusal-chance_due = Nejdřív se losuje nebo hází.
refusal-not_your_turn = Na řadě je { $name }.
refusal-no_seat = Tam nikdo nesedí.
refusal-wrong_step = To teď nejde.
refusal-coins =
    { $need ->
        [one] Potřebujete { $need } minci, máte { $have }.
        [few] Potřebujete { $need } mince, máte { $have }.
       *[other] Potřebujete { $need } mincí, máte { $have }.
    }
refusal-medals =
    { $need ->
        [one] Potřebujete { $need } medaili, máte { $have }.
        [few] Potřebujete { $need } medaile, máte { $have }.
       *[other] Potřebujete { $need } medailí, máte { $have }.
    }
refusal-tokens = Potřebujete { $tokens }, máte { $have }.
refusal-no_action_token = Nemáte žádnou přídavnou akci.
refusal-medals_gone = V zásobě už není žádná medaile.
refusal-draw_size = Vylosovaný počet žetonů nesouhlasí.
refusal-not_in_bag = Sáček neobsahuje { $tokens }.
refusal-not_green = Zelené žetony, které se losují první, neobsahují { $tokens }.
refusal-green_first = Nejdřív se losují zelené žetony.
refusal-market_order = Teď se doplňuje trh { $market }.
refusal-deal_order = Při rozdávání je na řadě { $name }.
refusal-deal_programs = Každý dostane jeden z programů 1 až 5 a jeden z programů 6 až 10.
refusal-program_dealt = Program { $program } už byl rozdán.
refusal-dice_count = Počet kostek nesouhlasí.
refusal-not_tied = { $name } nepatří k těm, mezi nimiž se losuje.
refusal-investment_unused = Než zaplatíte za další investici, využijte tu, kterou máte.
refusal-investment_used = Investici tohoto herního tahu už máte za sebou. Další získáte za dvě medaile nebo přídavnou akci.
refusal-not_on_sale = Program { $program } není na prodej.
refusal-below_last = Nový program musí mít vyšší číslo než { $produced }, váš naposledy uvedený.
refusal-below_highest = Nový program musí mít vyšší číslo než { $produced }, váš nejvyšší uvedený.
refusal-arena_largest = Vaše aréna už větší být nemůže.
refusal-not_adjacent = Aréna roste jen na svých dvou koncích.
refusal-square_taken = Toto pole patří k aréně, kterou vede { $name }.
refusal-tickets_gone = Permanentky jsou vyprodané.
refusal-ticket_cap =
    { $cap ->
        [one] Aréna smí mít jen { $cap } permanentku.
        [few] Aréna smí mít jen { $cap } permanentky.
       *[other] Aréna smí mít jen { $cap } permanentek.
    }
refusal-no_medal_tickets = Podle těchto pravidel se permanentky za medaile nekupují.
refusal-has_loge = Vaše aréna už císařskou lóži má.
refusal-market_empty = Trh { $market } je prázdný.
refusal-bid_low = Musíte nabídnout aspoň { $least }.
refusal-no_trading = Tato hra se hraje bez obchodování.
refusal-offer_limit =
    { $limit ->
        [one] Než přijde na řadu další hráč, smí padnout jen { $limit } nabídka včetně protinabídek.
        [few] Než přijde na řadu další hráč, smí padnout jen { $limit } nabídky včetně protinabídek.
       *[other] Než přijde na řadu další hráč, smí padnout jen { $limit } nabídek včetně protinabídek.
    }
refusal-own_offer = Se sebou obchodovat nemůžete.
refusal-no_token_traded = Při obchodu musí změnit majitele aspoň jeden žeton.
refusal-partner_tokens = Žádáte { $tokens }, ale { $name } má { $have }.
refusal-partner_coins =
    { $need ->
        [one] Žádáte { $need } minci, ale { $name } má { $have }.
        [few] Žádáte { $need } mince, ale { $name } má { $have }.
       *[other] Žádáte { $need } mincí, ale { $name } má { $have }.
    }
refusal-no_show = Žádný ze svých programů nemůžete uvést, a tak nesmíte házet.
refusal-distance =
    { $least ->
        [one] Váš hod posune jednoho šlechtice o { $least } pole.
        [few] Váš hod posune jednoho šlechtice o { $least } pole.
       *[other] Váš hod posune jednoho šlechtice o { $least } polí.
    }
refusal-distance_range =
    { $most ->
        [one] Váš hod posune jednoho šlechtice o { $least } až { $most } pole.
        [few] Váš hod posune jednoho šlechtice o { $least } až { $most } pole.
       *[other] Váš hod posune jednoho šlechtice o { $least } až { $most } polí.
    }
refusal-one_die = Jedna kostka posouvá jednoho šlechtice.
refusal-same_noble = Dvě kostky posunou dva různé šlechtice, nebo jednoho o součet.
refusal-split = Vaše kostky posunou jednoho šlechtice o { $first } a druhého o { $second }.
refusal-nudge_distance = Medaile posune šlechtice o 1 až { $most } pole vpřed či zpět.
refusal-must_produce = Po hodu už musíte uvést představení.
refusal-not_your_program = Program { $program } není váš.
refusal-arena_small = Program { $program } vyžaduje arénu o { $need } polích, vaše má { $have }.
refusal-not_in_program = V programu { $program } není pro tento žeton místo.
refusal-too_many_of_kind = V programu { $program } je místo jen pro { $tokens }.
refusal-too_many_tokens =
    { $most ->
        [one] V programu { $program } je místo jen pro { $most } žeton.
        [few] V programu { $program } je místo jen pro { $most } žetony.
       *[other] V programu { $program } je místo jen pro { $most } žetonů.
    }
refusal-too_many_missing =
    { $missing ->
        [one] Programu { $program } by chyběl { $missing } žeton, chybět smí nejvýš { $most }.
        [few] Programu { $program } by chyběly { $missing } žetony, chybět smí nejvýš { $most }.
       *[other] Programu { $program } by chybělo { $missing } žetonů, chybět smí nejvýš { $most }.
    }
refusal-not_in_show = Tento žeton ve vašem představení nebyl.
refusal-not_donated = Žolíka, žeton císaře ani přídavnou akci nelze vzít jako dotaci.
refusal-giver_lacks = { $name } takový žeton nemá.
