ui-close = Close
ui-cancel = Cancel
# $label names the number that a button lowers or raises.
ui-less = { $label }: less
ui-more = { $label }: more
