playbill-summary = Programm { $number }, { $name }. Braucht eine Arena mit { $squares } Feldern. Plättchen: { $tokens }. Lockt bis zu { $crowd } Zuschauer an.
playbill-price =
    { $cost ->
        [one] Kostet { $cost } Münze.
       *[other] Kostet { $cost } Münzen.
    }
