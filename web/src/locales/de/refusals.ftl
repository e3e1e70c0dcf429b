refusal-unreadable = Das ist kein Zug.
refusal-game_over = Die Partie ist zu Ende.
refusal-chance_due = Zuerst wird gezogen oder gewürfelt.
refusal-not_your_turn = { $name } ist am Zug.
refusal-no_seat = Dort sitzt niemand.
refusal-wrong_step = Das geht jetzt nicht.
refusal-coins =
    { $need ->
        [one] Dafür brauchst du { $need } Münze, du hast { $have }.
       *[other] Dafür brauchst du { $need } Münzen, du hast { $have }.
    }
refusal-medals =
    { $need ->
        [one] Dafür brauchst du { $need } Medaille, du hast { $have }.
       *[other] Dafür brauchst du { $need } Medaillen, du hast { $have }.
    }
refusal-tokens = Dafür brauchst du { $tokens }, du hast { $have }.
refusal-no_action_token = Du hast keine Zusatzaktion.
refusal-medals_gone = Im Vorrat ist keine Medaille mehr.
refusal-draw_size = Die Zahl der gezogenen Plättchen stimmt nicht.
refusal-not_in_bag = Der Beutel gibt { $tokens } nicht mehr her.
refusal-not_green = Die grünen Plättchen, die zuerst kommen, geben { $tokens } nicht her.
refusal-green_first = Grüne Plättchen werden zuerst gezogen.
refusal-market_order = Als Nächstes wird Markt { $market } aufgefüllt.
refusal-deal_order = Als Nächstes wird an { $name } ausgeteilt.
refusal-deal_programs = Alle erhalten ein Programm von 1 bis 5 und eines von 6 bis 10.
refusal-program_dealt = Programm { $program } ist schon verteilt.
refusal-dice_count = Die Zahl der Würfel stimmt nicht.
refusal-not_tied = { $name } ist am Gleichstand nicht beteiligt.
refusal-investment_unused = Nutze erst deine Investition, bevor du für eine weitere zahlst.
refusal-investment_used = Du hast in dieser Runde schon investiert. Zwei Medaillen oder eine Zusatzaktion erlauben eine weitere Investition.
refusal-not_on_sale = Programm { $program } steht nicht zum Verkauf.
refusal-below_last = Ein neues Programm braucht eine höhere Nummer als { $produced }, dein zuletzt aufgeführtes.
refusal-below_highest = Ein neues Programm braucht eine höhere Nummer als { $produced }, dein höchstes aufgeführtes.
refusal-arena_largest = Deine Arena hat ihre volle Größe erreicht.
refusal-not_adjacent = Eine Arena wächst nur an ihren beiden Enden.
refusal-square_taken = Dieses Feld gehört zur Arena von { $name }.
refusal-tickets_gone = Die Luxusplätze sind ausverkauft.
refusal-ticket_cap =
    { $cap ->
        [one] Eine Arena darf nur { $cap } Luxusplatz haben.
       *[other] Eine Arena darf nur { $cap } Luxusplätze haben.
    }
refusal-no_medal_tickets = Nach diesen Regeln gibt es keine Luxusplätze für Medaillen.
refusal-has_loge = Deine Arena hat schon ihre Kaiserloge.
refusal-market_empty = Markt { $market } ist leer.
refusal-bid_low = Du musst mindestens { $least } bieten.
refusal-no_trading = Diese Partie wird ohne Handel gespielt.
refusal-offer_limit =
    { $limit ->
        [one] Pro Zug ist nur { $limit } Angebot erlaubt, Gegenangebote mitgezählt.
       *[other] Pro Zug sind nur { $limit } Angebote erlaubt, Gegenangebote mitgezählt.
    }
refusal-own_offer = Du kannst nicht mit dir selbst handeln.
refusal-no_token_traded = Bei einem Handel muss mindestens ein Plättchen den Besitzer wechseln.
refusal-partner_tokens = Du verlangst { $tokens }, { $name } hat { $have }.
refusal-partner_coins =
    { $need ->
        [one] Du verlangst { $need } Münze, { $name } hat { $have }.
       *[other] Du verlangst { $need } Münzen, { $name } hat { $have }.
    }
refusal-no_show = Du kannst keines deiner Programme aufführen und darfst daher nicht würfeln.
refusal-distance =
    { $least ->
        [one] Dein Wurf zieht einen Adligen { $least } Feld weit.
       *[other] Dein Wurf zieht einen Adligen { $least } Felder weit.
    }
refusal-distance_range = Dein Wurf zieht einen Adligen { $least } bis { $most } Felder weit.
refusal-one_die = Ein Würfel zieht einen Adligen.
refusal-same_noble = Zwei Würfel ziehen zwei verschiedene Adlige oder einen um ihre Summe.
refusal-split = Deine Würfel ziehen einen Adligen um { $first } und einen anderen um { $second }.
refusal-nudge_distance = Eine Medaille zieht einen Adligen 1 bis { $most } Felder vor oder zurück.
refusal-must_produce = Du hast gewürfelt und musst nun etwas aufführen.
refusal-not_your_program = Programm { $program } gehört dir nicht.
refusal-arena_small = Programm { $program } braucht eine Arena mit { $need } Feldern, deine hat { $have }.
refusal-not_in_program = Programm { $program } hat keinen Platz für dieses Plättchen.
refusal-too_many_of_kind = Programm { $program } hat nur Platz für { $tokens }.
refusal-too_many_tokens = Programm { $program } hat nur Platz für { $most } Plättchen.
refusal-too_many_missing =
    { $missing ->
        [one] Programm { $program } würde { $missing } Plättchen fehlen, es kann nur auf { $most } verzichten.
       *[other] Programm { $program } würden { $missing } Plättchen fehlen, es kann nur auf { $most } verzichten.
    }
refusal-not_in_show = Dieses Plättchen war bei deiner Veranstaltung nicht dabei.
refusal-not_donated = Joker, Kaiser-Plättchen und Zusatzaktionen sind von der Schenkung ausgenommen.
refusal-giver_lacks = { $name } hat kein solches Plättchen.
