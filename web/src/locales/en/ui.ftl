ui-close = Close
ui-cancel = Cancel
# $label names the number that a button lowers or raises.
ui-less = { $label }: less
ui-more = { $label }: more
ui-name = Colosseum
ui-tab-title = { $title } · Colosseum
ui-loading = Loading…
ui-retry = Try again
ui-home = Back to the first screen
ui-not-found = Nothing here
    .hint = There is no page at this address.
ui-crashed = Something broke
    .hint = The page ran into an error. Every move is stored, so reloading loses nothing.
    .reload = Reload
