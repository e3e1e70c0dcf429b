## Why a move is not allowed, by the engine's code.
## $name is a player, and $tokens is a token's `.some`: "2 lions".

refusal-unreadable = That is not a move.
refusal-game_over = The game is over.
refusal-chance_due = A draw or a roll comes first.
refusal-not_your_turn = It is { $name }'s turn.
refusal-no_seat = Nobody sits there.
refusal-wrong_step = That cannot be done now.
refusal-coins =
    { $need ->
        [one] That takes { $need } coin; you have { $have }.
       *[other] That takes { $need } coins; you have { $have }.
    }
refusal-medals =
    { $need ->
        [one] That takes { $need } medal; you have { $have }.
       *[other] That takes { $need } medals; you have { $have }.
    }
refusal-tokens = That takes { $tokens }; you have { $have }.
refusal-no_action_token = You have no action token.
refusal-medals_gone = The supply has no medal left.
refusal-draw_size = That draw has the wrong number of tokens.
refusal-not_in_bag = The bag does not hold { $tokens }.
refusal-not_green = The green tokens, which come first, do not include { $tokens }.
refusal-green_first = Green tokens are drawn first.
refusal-market_order = Market { $market } is filled next.
refusal-deal_order = { $name } is dealt to next.
refusal-deal_programs = Each player is dealt one program of 1 to 5 and one of 6 to 10.
refusal-program_dealt = Program { $program } has been dealt already.
refusal-dice_count = That is the wrong number of dice.
refusal-not_tied = { $name } is not among the tied players.
refusal-investment_unused = Make the investment that you have before you pay for another.
refusal-investment_used = You have invested this round. Two medals or an action token buy another investment.
refusal-not_on_sale = Program { $program } is not on sale.
refusal-below_last = A new program must have a higher number than { $produced }, the last that you produced.
refusal-below_highest = A new program must have a higher number than { $produced }, the highest that you produced.
refusal-arena_largest = Your arena has reached its largest size.
refusal-not_adjacent = An arena grows only at its two ends.
refusal-square_taken = That square is part of { $name }'s arena.
refusal-tickets_gone = The season tickets are sold out.
refusal-ticket_cap =
    { $cap ->
        [one] An arena may have only { $cap } season ticket.
       *[other] An arena may have only { $cap } season tickets.
    }
refusal-no_medal_tickets = Medals buy no season tickets under these rules.
refusal-has_loge = Your arena has its Emperor's loge already.
refusal-market_empty = Market { $market } is empty.
refusal-bid_low = The least that you can bid is { $least }.
refusal-no_trading = This game is played without trading.
refusal-offer_limit =
    { $limit ->
        [one] A turn may have only { $limit } offer, counters included.
       *[other] A turn may have only { $limit } offers, counters included.
    }
refusal-own_offer = You cannot trade with yourself.
refusal-no_token_traded = At least one token must change hands in a trade.
refusal-partner_tokens = You ask for { $tokens }; { $name } has { $have }.
refusal-partner_coins =
    { $need ->
        [one] You ask for { $need } coin; { $name } has { $have }.
       *[other] You ask for { $need } coins; { $name } has { $have }.
    }
refusal-no_show = You cannot put on any of your programs, so you may not roll.
refusal-distance =
    { $least ->
        [one] Your roll moves one noble { $least } square.
       *[other] Your roll moves one noble { $least } squares.
    }
refusal-distance_range = Your roll moves one noble { $least } to { $most } squares.
refusal-one_die = One die moves one noble.
refusal-same_noble = Two dice move two different nobles, or one noble by their sum.
refusal-split = Your dice move one noble by { $first } and another by { $second }.
refusal-nudge_distance = A medal moves a noble 1 to { $most } squares, forward or back.
refusal-must_produce = You have rolled, so you must put on a show.
refusal-not_your_program = Program { $program } is not yours.
refusal-arena_small = Program { $program } needs an arena of { $need } squares; yours has { $have }.
refusal-not_in_program = Program { $program } has no place for that token.
refusal-too_many_of_kind = Program { $program } has room for only { $tokens }.
refusal-too_many_tokens =
    { $most ->
        [one] Program { $program } has room for only { $most } token.
       *[other] Program { $program } has room for only { $most } tokens.
    }
refusal-too_many_missing =
    { $missing ->
        [one] Program { $program } would lack { $missing } token; it can do without { $most }.
       *[other] Program { $program } would lack { $missing } tokens; it can do without { $most }.
    }
refusal-not_in_show = Your show did not use that token.
refusal-not_donated = Jokers, Emperor tokens and action tokens are never donated.
refusal-giver_lacks = { $name } has no such token.
