## What a screen reader says of a program card.

playbill-summary = Program { $number }, { $name }. Needs an arena of { $squares } squares, and { $tokens }. Draws up to { $crowd } spectators.
# $token is the kind's name, already in the form for $count.
playbill-need = { $count } { $token }
playbill-price =
    { $cost ->
        [one] Costs { $cost } coin.
       *[other] Costs { $cost } coins.
    }
