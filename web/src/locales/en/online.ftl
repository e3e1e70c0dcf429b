## The lobby

online-host = Host a table
    .hint = Open a table and send its link. Your friends need only a browser: no account, no password.
    .action = Open a table
online-waiting = Tables to join
    .empty = No public table is waiting for players.
online-playing = Games to watch
    .empty = No public game is under way.

leaders-title = Leaderboard
leaders-empty = Nobody has finished a rated game here yet.
leaders-place = Place
leaders-player = Player

## A table before its start

room-title = Gathering players
room-gone = There is no such table. The link may be cut short, or the table may have been deleted.
room-open-seat = Open seat
room-former-player = A former player
room-for-a-friend = Keep open
room-host = Host
room-you = You
room-join = Join this table
    .hint = Tell the others who you are, and sit down.
    .full = Every seat is taken, but you can watch and chat.
room-take-seat = Take a seat
room-watch = Watch and chat
room-under-way = This game has begun
    .hint = Every seat is taken. Give your name to join the chat, or close this and just watch.
room-remove = Remove { $name }
    .hint = They will not be able to come back to this table.
    .action = Remove
room-bots-fill =
    { $count ->
        [one] A bot ({ $level }) will take the open seat.
       *[other] Bots ({ $level }) will take the { $count } open seats.
    }
room-awaiting-host = Waiting for the others. The host starts the game.
room-leave = Leave the table
room-close = Close the table
    .hint = The table will be deleted, and its link will stop working.
room-terms = Table
room-public = Public
    .hint = Listed in the lobby, where anybody can join or watch.
room-rated = Rated
    .hint = Counts toward ratings unless a move is taken back. The coach stays silent.

clock = Clock
clock-kind-none = None
    .hint = Everybody takes as long as they like.
clock-kind-live = Live
    .hint = For one sitting. If your time runs out, a bot plays for you until you are back.
clock-kind-days = Days
    .hint = For a game over a week. If your time runs out, a bot plays for you until you are back.
clock-time = Time for each move
# $time is like "30 seconds" or "2 days".
clock-each = { $time } a move

invite-title = Invite friends
invite-spectators = Invite spectators
invite-how = Send this link, or let them scan the code.
invite-link = Invitation link
invite-qr = QR code of the invitation link
invite-loopback = Only this computer can open the link. To let others in, start the server with { $command }
link-copy = Copy
link-share = Share
link-copied = The link is copied.
link-copy-by-hand = The link is selected. Copy it with your browser’s own command.

## At the table

turn-title = ● Your turn
turn-title-round = Round { $round }
# .body is the second line of a notification. The first may have at most 40 characters.
turn-alert = Your turn
    .body = The table in Colosseum is waiting for you.
connection-lost = No connection. Trying again; nothing is lost.
connection-crowded = The server allows no more connections just now. If you have many tabs open, close some.

seat-connected = Connected
seat-disconnected = Not connected
seat-clock = Time left for this move. When it runs out, a bot stands in.
seat-away = Away
    .hint = A bot plays this seat until its player is back.
seat-no-offers = No offers

away-leave = Leave my seat to a bot
    .hint = A bot will play for you so that nobody waits. You can take your seat back at any time.
    .confirm = Leave my seat
away-notice = A bot is playing for you.
away-return = I’m back

vote-asked = { $name } asks to take back their last move.
vote-asked-rated = { $name } asks to take back their last move. The game would no longer be rated.
vote-agree = Allow it
vote-refuse = Refuse
vote-waiting =
    { $count ->
        [one] The take-back needs { $names } to agree.
       *[other] The take-back needs { $names } to agree.
    }
vote-withdraw = Withdraw

rematch = Rematch
rematch-join = Join the rematch
# $change has its sign: "+12".
rating-change = Rating { $change }

chat-title = Chat
chat-empty = Nobody has said anything yet.
chat-message = Message
    .placeholder = Say something…
chat-said = { $name }: { $text }
chat-send = Send
chat-watching =
    { $count ->
        [0] No spectators
        [one] One spectator
       *[other] { $count } spectators
    }
chat-watching-named = { $count } watching: { $names }
chat-people = Mute or remove people
chat-mute = Mute { $name }
chat-unmute = Unmute { $name }

orders-title = Standing orders
    .hint = Decide ahead, so that nobody waits for you.
orders-done = Done
orders-pass = Pass for the rest of these auctions
    .hint = Passes for you in this round, wherever you have set no maximum bid.
    .chip = Passing auctions
orders-no-offers = No offers this round
    .hint = Declines every offer, and skips your own trading turn.
    .chip = No offers
orders-forced = Skip questions with one answer
    .hint = If there is only one thing that you can do, it is done for you.
orders-max-bids = Maximum bids
    .hint = Once somebody auctions that market, the server bids for you one coin at a time, up to your maximum. Nobody else can see it.
orders-market = Market { $market }
orders-most-for = Maximum bid for market { $market }
orders-bid-for-me = Bid for me
orders-too-poor = A bid here takes at least { $least } coins.
orders-up-to = Up to { $amount }
orders-bid-chip = Market { $market } up to { $amount }
orders-withdraw = Withdraw
orders-withdraw-this = Withdraw: { $order }

wishes-title = Wanted and spare
    .hint = Everybody sees this under your name, and knows what to offer you.
wishes-i-want = I want
wishes-i-spare = I can spare
wishes-withdraw = Withdraw all
# $tokens is a row of pictures.
wishes-wants = Wants { $tokens }
wishes-spares = Can spare { $tokens }

## Profiles

profile-title = Profile
# The name of a player who has not chosen one.
profile-default-name = Impresario
profile-who = Who you are
    .hint = A profile is only a name, kept by this browser. There is no password.
profile-name = Your name
    .save = Save
    .saved = Your name is saved.
profile-career = Career
    .hint = Only rated games in which nothing was taken back move the rating.
profile-rating = Rating
profile-rated-games = Rated games
profile-games = Games
profile-wins = Wins
profile-best-shows = Best shows
    .empty = The greatest shows of finished games will be remembered here.
profile-crowd =
    { $count ->
        [one] { $count } spectator
       *[other] { $count } spectators
    }
profile-history = Finished games
    .empty = You have not finished a game yet.
    .more = Show older games
profile-muted = Muted people
profile-data = Your data
profile-export = Export
    .hint = One file with all that the server keeps about you, and the records of your games.
    .action = Download
profile-delete = Delete the profile
    .hint = Your name, rating and chat messages are erased for good. Games with other people stay whole for them.
    .action = Delete…
    .confirm = Delete for good
    .done = Your profile is deleted.

secret-title = Secret link
    .hint = Open it on another device to be yourself there too. Whoever has it can play as you, so keep it to yourself.
secret-show = Show the link
secret-replace = Replace the link
    .hint = The old link will stop working, and your other devices will be signed out.
secret-sign-in = Bring your profile here
    .hint = This is a secret link. If it is yours, this browser can take on its profile and games.
    .replaces = This browser is now { $name }. Without that profile’s own secret link, you could not return to it.
    .action = Use this profile
secret-signed-in = You are now { $name }.
