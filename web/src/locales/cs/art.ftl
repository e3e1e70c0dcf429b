playbill-summary =
    { $crowd ->
        [one] Program { $number }, { $name }. Vyžaduje arénu o { $squares } polích. Žetony: { $tokens }. Přiláká až { $crowd } diváka.
        [few] Program { $number }, { $name }. Vyžaduje arénu o { $squares } polích. Žetony: { $tokens }. Přiláká až { $crowd } diváky.
       *[other] Program { $number }, { $name }. Vyžaduje arénu o { $squares } polích. Žetony: { $tokens }. Přiláká až { $crowd } diváků.
    }
playbill-price =
    { $cost ->
        [one] Stojí { $cost } minci.
        [few] Stojí { $cost } mince.
       *[other] Stojí { $cost } mincí.
    }
