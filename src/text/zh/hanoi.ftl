hanoi-name = 汉诺塔
hanoi-demo-title = 汉诺塔：递归演示

hanoi-menu-game = 游戏(&G)
hanoi-menu-moves = 走法(&M)
hanoi-new = 新游戏(&N)...
hanoi-new-key = 新局
hanoi-scramble = 随机开局(&S)
hanoi-restart = 重新开始(&T)
hanoi-more-disks = 增加圆盘(&M)
hanoi-fewer-disks = 减少圆盘(&F)
hanoi-demo = 演示(&D)
hanoi-records = 最佳纪录(&R)...
hanoi-put-back = 放回
hanoi-finish = 替我完成(&F)
hanoi-faster = 加快(&A)
hanoi-stop = 停止(&O)

hanoi-disks = 盘数
hanoi-pegs = 柱数
hanoi-moves = 步数
hanoi-time = 用时
hanoi-best = 纪录
hanoi-fewest = 最少
hanoi-hints = 提示
hanoi-speed = 速度 { $speed }
hanoi-disk-count = { $disks } 个盘
hanoi-peg-count = { $pegs } 根柱子
hanoi-records-title = 最佳纪录
hanoi-new-title = 新游戏
hanoi-replace-text =
    这会覆盖尚未完成的随机开局（已走 { $moves } 步）。
    要开始新游戏吗？
hanoi-scrambled = 随机开局
hanoi-start = 开始

hanoi-task = 把所有圆盘移到 { $goal } 柱。先后点击或键入两根柱子，也可以直接拖动。
hanoi-holding = 已拿起 { $disk } 号盘。请选择目标柱；再选一次 { $peg } 柱则放回。
hanoi-empty = { $peg } 柱上没有圆盘。
hanoi-too-large = { $disk } 号盘不能放在 { $onto } 号盘上：大盘不能压小盘。
hanoi-nowhere = 圆盘必须移到另一根柱子上。
hanoi-resumed = 已恢复上次的进度。按 Home 重新开始。
hanoi-restarted = 已回到开局。按 U 可找回刚才的进度。
hanoi-finishing = 电脑正在替你完成。按 + 和 - 调速，按 F 停止。
hanoi-hint-best = 最佳走法：{ $disk } 号盘 { $from }→{ $to }。还需 { $left } 步。
hanoi-hint-valid = 可行走法：{ $disk } 号盘 { $from }→{ $to }。照此还需 { $left } 步。

hanoi-victory = 你赢了！
hanoi-solved = 完成！共 { $moves } 步，用时 { $time }。
hanoi-verdict = { $extra ->
        [0] 完美：这就是最少步数。
       *[other] 最少只需 { $optimum } 步，还能再省 { $extra } 步。
    }
hanoi-new-record = 创造了新纪录！
hanoi-no-record = 本局有电脑代走，不计入纪录。
hanoi-one-more = 多加一个盘(&M)
hanoi-again = 再来一局(&A)

hanoi-menu-demo = 演示(&D)
hanoi-menu-run = 运行(&R)
hanoi-new-demo = 新建演示(&N)...
hanoi-four-pegs = 四根柱子(&P)
hanoi-legend = 传说：64 个盘(&E)
hanoi-game = 游戏(&G)
hanoi-demo-play = 播放(&P)
hanoi-demo-pause = 暂停(&P)
hanoi-step = 单步
hanoi-forward = 前进一步(&W)
hanoi-back = 后退一步(&B)
hanoi-take-over = 我来走(&T)
hanoi-hand-back = 交还电脑(&H)
hanoi-jump = 跳到某一步(&J)...
hanoi-jump-button = 跳到某一步...
hanoi-to-start = 回到开头(&R)
hanoi-to-end = 跳到结尾(&E)
hanoi-caller = 上一层调用(&O)
hanoi-callee = 下一层调用(&I)
hanoi-new-demo-title = 新建演示
hanoi-jump-title = 跳到某一步
hanoi-jump-text = 范围是 0 到 { $total }。也可以写乘方和加减，如 2^2 + 1。
hanoi-jump-field = 步数
hanoi-jump-wrong = 请输入 0 到 { $total } 之间的整数。

hanoi-panel-procedure = 递归过程
hanoi-panel-stack = 调用栈（深度 { $depth }）
hanoi-panel-pegs = 各柱状态
hanoi-panel-moves = 移动序列
hanoi-at-line = 第{ $line }行
hanoi-peg-height = 盘数 { $count }
hanoi-progress = 第 { $made } 步，共 { $total } 步
hanoi-demo-solved = 完成！共 { $moves } 步。
hanoi-your-turn = 现在由你来走。无论走到哪里，按 T 都能交还电脑。
hanoi-years-left = 如果每秒移动一次，还要 { $years } 年才能完成。
hanoi-doing-tower = 任务：把 { $n } 个盘从 { $from } 柱移到 { $to } 柱。
hanoi-doing-gather = 任务：把分散的圆盘收拢到 { $to } 柱。
hanoi-doing-home = { $disk } 号盘已在 { $to } 柱，只需处理更小的盘。
hanoi-doing-single = 只有一个盘，无需递归：{ $disk } 号盘从 { $from } 柱移到 { $to } 柱。
hanoi-doing-clear = { $disk } 号盘要去 { $to } 柱，先把上面的 { $small } 个盘移开。
hanoi-doing-largest = 路已让开，{ $disk } 号盘移到 { $to } 柱。
hanoi-doing-rest = { $small } 个小盘已暂存，其余 { $large } 个盘借三根柱子移到 { $to } 柱。
hanoi-doing-follow = { $disk } 号盘已到 { $to } 柱，最后把那 { $small } 个盘移回它上面。

hanoi-cli-disks = 游戏的 --disks 范围是 1 到 { $most }；加上 --demo 则最多可到 64
hanoi-cli-skip = --skip { $skip } 超出了范围：全部解法只有 { $moves } 步
