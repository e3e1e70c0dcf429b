## What a screen reader says of a program card.

playbill-summary = Program { $number }, { $name }. Needs an arena of { $squares } squares, and { $tokens }. Draws up to { $crowd } spectators.
playbill-price =
    { $cost ->
        [one] Costs { $cost } coin.
       *[other] Costs { $cost } coins.
    }
