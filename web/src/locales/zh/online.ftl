online-host = 创建房间
    .hint = 开个房间，把链接发出去。好友只需要浏览器，无需账号和密码。
    .action = 创建房间
online-waiting = 可加入的房间
    .empty = 目前没有等待玩家的公开房间。
online-playing = 可观战的对局
    .empty = 目前没有进行中的公开对局。

leaders-title = 排行榜
leaders-empty = 这里还没有人完成过积分对局。
leaders-place = 名次
leaders-player = 玩家

room-title = 等待玩家
room-gone = 找不到这个房间。链接可能不完整，或者房间已被删除。
room-open-seat = 空位
room-former-player = 已注销的玩家
room-for-a-friend = 留空
room-host = 房主
room-you = 你
room-join = 加入这个房间
    .hint = 告诉大家你是谁，然后入座。
    .full = 座位已满，但你可以观战和聊天。
room-take-seat = 入座
room-watch = 观战并聊天
room-under-way = 对局已经开始
    .hint = 座位已满。输入名字即可参与聊天，也可以关闭此窗口直接观战。
room-remove = 移出{ $name }
    .hint = 对方将无法再回到这个房间。
    .action = 移出
room-bots-fill = { $count }个空位将由电脑（{ $level }）补上。
room-awaiting-host = 正在等待其他人。对局由房主开始。
room-leave = 离开房间
room-close = 解散房间
    .hint = 房间将被删除，链接也会失效。
room-terms = 房间
room-public = 公开
    .hint = 显示在大厅中，任何人都可以加入或观战。
room-rated = 计积分
    .hint = 只要无人撤回行动，就计入积分。教练不会给出提示。

clock = 计时
clock-kind-none = 不限时
    .hint = 每个人想思考多久都可以。
clock-kind-live = 实时
    .hint = 适合一口气玩完。超时后由电脑代打，直到你回来。
clock-kind-days = 按天
    .hint = 适合玩上一周的对局。超时后由电脑代打，直到你回来。
clock-time = 每步用时
clock-each = 每步{ $time }

invite-title = 邀请好友
invite-spectators = 邀请观战
invite-how = 发送此链接，或让对方扫码。
invite-link = 邀请链接
invite-qr = 邀请链接的二维码
invite-loopback = 此链接只能在这台电脑上打开。要让别人加入，请这样启动服务器：{ $command }
link-copy = 复制
link-share = 分享
link-copied = 链接已复制。
link-copy-by-hand = 链接已选中，请用浏览器的复制命令复制。

turn-title = ● 轮到你了
turn-title-round = 第{ $round }回合
turn-alert = 轮到你了
    .body = Colosseum 的对局正等你行动。
connection-lost = 连接已断开，正在重试。进度不会丢失。
connection-crowded = 服务器暂时无法接受更多连接。如果你打开了很多标签页，请关闭一些。

seat-connected = 在线
seat-disconnected = 离线
seat-clock = 这一步的剩余时间。超时后由电脑代打。
seat-away = 暂离
    .hint = 玩家回来之前，这个座位由电脑代打。
seat-no-offers = 不交易

away-leave = 交给电脑托管
    .hint = 电脑会替你行动，免得大家等待。你随时可以回来。
    .confirm = 开始托管
away-notice = 电脑正在替你行动。
away-return = 我回来了

vote-asked = { $name }请求撤回自己的上一步。
vote-asked-rated = { $name }请求撤回自己的上一步。撤回后本局不再计积分。
vote-agree = 同意
vote-refuse = 拒绝
vote-waiting = 撤回还需要{ $names }同意。
vote-withdraw = 取消请求

rematch = 再来一局
rematch-join = 加入下一局
rating-change = 积分 { $change }

chat-title = 聊天
chat-empty = 还没有人发言。
chat-message = 消息
    .placeholder = 说点什么…
chat-said = { $name }：{ $text }
chat-send = 发送
chat-watching =
    { $count ->
        [0] 无人观战
       *[other] { $count }人观战
    }
chat-watching-named = { $count }人观战：{ $names }
chat-people = 屏蔽或移出
chat-mute = 屏蔽{ $name }
chat-unmute = 取消屏蔽{ $name }

orders-title = 预设指令
    .hint = 提前做好决定，免得大家等你。
orders-done = 完成
orders-pass = 放弃余下的竞拍
    .hint = 本回合中，凡未设最高出价的竞拍都替你放弃。
    .chip = 放弃竞拍
orders-no-offers = 本回合不交易
    .hint = 拒绝所有报价，并跳过你自己的交易。
    .chip = 不交易
orders-forced = 跳过唯一选择
    .hint = 只有一种行动可选时，自动替你完成。
orders-max-bids = 最高出价
    .hint = 该市场开拍后，服务器会替你每次加价1罗马币，直到你设的上限。别人看不到这个数。
orders-market = { $market }号市场
orders-most-for = { $market }号市场的最高出价
orders-bid-for-me = 替我出价
orders-too-poor = 在此出价至少需要{ $least }罗马币。
orders-up-to = 最高{ $amount }
orders-bid-chip = { $market }号市场最高{ $amount }
orders-withdraw = 取消
orders-withdraw-this = 取消：{ $order }

wishes-title = 求购与出让
    .hint = 会显示在你的名字下方，让大家知道该向你提什么交易。
wishes-i-want = 我想要
wishes-i-spare = 我可出让
wishes-withdraw = 全部取消
wishes-wants = 想要 { $tokens }
wishes-spares = 可出让 { $tokens }

profile-title = 个人档案
profile-default-name = 剧团老板
profile-who = 你是谁
    .hint = 档案只是保存在此浏览器里的一个名字，没有密码。
profile-name = 你的名字
    .save = 保存
    .saved = 名字已保存。
profile-career = 生涯
    .hint = 只有无人撤回过行动的积分对局才会改变积分。
profile-rating = 积分
profile-rated-games = 积分对局
profile-games = 对局
profile-wins = 胜场
profile-best-shows = 最佳演出
    .empty = 已完成对局中最盛大的演出会记在这里。
profile-crowd = { $count }名观众
profile-history = 已完成的对局
    .empty = 你还没有完成过对局。
    .more = 显示更早的对局
profile-muted = 已屏蔽的人
profile-data = 你的数据
profile-export = 导出
    .hint = 一个文件，包含服务器保存的你的全部信息和对局记录。
    .action = 下载
profile-delete = 删除档案
    .hint = 你的名字、积分和聊天消息将被永久删除。与他人的对局仍会为对方完整保留。
    .action = 删除…
    .confirm = 永久删除
    .done = 你的档案已删除。

secret-title = 私密链接
    .hint = 在其他设备上打开它，即可使用同一份档案。拿到链接的人都能以你的身份游戏，请勿外传。
secret-show = 显示链接
secret-replace = 更换链接
    .hint = 旧链接将失效，你的其他设备会退出登录。
secret-sign-in = 在此使用你的档案
    .hint = 这是一个私密链接。如果它属于你，此浏览器可以接管它的档案和对局。
    .replaces = 此浏览器当前的身份是{ $name }。没有那份档案的私密链接，你将无法再切换回去。
    .action = 使用这份档案
secret-signed-in = 你现在的身份是{ $name }。
