hanoi-name = Tower of Hanoi
hanoi-demo-title = Tower of Hanoi: the recursion

hanoi-menu-game = &Game
hanoi-menu-moves = &Move
hanoi-new = &New game...
hanoi-new-key = New
hanoi-scramble = New &scrambled game
hanoi-restart = Res&tart
hanoi-more-disks = &More disks
hanoi-fewer-disks = &Fewer disks
hanoi-demo = &Demo
hanoi-records = &Records...
hanoi-put-back = Drop
hanoi-finish = &Finish for me
hanoi-faster = F&aster
hanoi-stop = St&op

hanoi-disks = Disks
hanoi-pegs = Pegs
hanoi-moves = Moves
hanoi-time = Time
hanoi-best = Best
hanoi-fewest = Fewest
hanoi-hints = Hints
hanoi-speed = Speed { $speed }
hanoi-disk-count = { $disks } { $disks ->
        [1] disk
       *[other] disks
    }
hanoi-peg-count = { $pegs } pegs
hanoi-records-title = Records
hanoi-new-title = New game
hanoi-replace-text =
    This replaces your scrambled game, unfinished at move { $moves }.
    Start a new one?
hanoi-scrambled = Scrambled start
hanoi-start = Start

hanoi-task = Bring all the disks to peg { $goal }. Click or type two pegs, or drag a disk.
hanoi-holding = Disk { $disk } is in your hand. Pick a peg for it, or { $peg } again to put it back.
hanoi-empty = Peg { $peg } has no disk to take.
hanoi-too-large = Disk { $disk } can't go on disk { $onto }: a larger disk never lies on a smaller one.
hanoi-nowhere = A disk must go to another peg.
hanoi-resumed = Your game is as you left it. Home starts it again.
hanoi-restarted = Back at the start. U brings back the game that you had.
hanoi-finishing = The computer is finishing. + and - set the speed, and F stops it.
hanoi-hint-best = Best move: disk { $disk }, { $from }→{ $to }. { $left ->
        [1] 1 move
       *[other] { $left } moves
    } left.
hanoi-hint-valid = A good move: disk { $disk }, { $from }→{ $to }. { $left ->
        [1] 1 move
       *[other] { $left } moves
    } left this way.

hanoi-victory = You win!
hanoi-solved = Solved in { $moves ->
        [1] 1 move
       *[other] { $moves } moves
    }, in { $time }.
hanoi-verdict = { $extra ->
        [0] Perfect: it can't be done in fewer.
       *[other] It can be done in { $optimum }, which is { $extra } fewer.
    }
hanoi-new-record = That is a new record!
hanoi-no-record = The computer helped, so it sets no record.
hanoi-one-more = One &more disk
hanoi-again = &Again

hanoi-menu-demo = &Demo
hanoi-menu-run = &Run
hanoi-new-demo = &New demo...
hanoi-four-pegs = Four &pegs
hanoi-legend = Th&e legend: 64 disks
hanoi-game = &Game
hanoi-demo-play = &Play
hanoi-demo-pause = &Pause
hanoi-step = Step
hanoi-forward = Step for&ward
hanoi-back = Step &back
hanoi-take-over = &Take over
hanoi-hand-back = &Hand back
hanoi-jump = &Jump to move...
hanoi-jump-button = Jump to move...
hanoi-to-start = To the sta&rt
hanoi-to-end = To the &end
hanoi-caller = &Outer call
hanoi-callee = &Inner call
hanoi-new-demo-title = New demo
hanoi-jump-title = Jump to move
hanoi-jump-text = From 0 to { $total }. Powers and sums work too, such as 2^2 + 1.
hanoi-jump-field = Move
hanoi-jump-wrong = Give a whole number from 0 to { $total }.

hanoi-panel-procedure = Procedure
hanoi-panel-stack = Call stack, depth { $depth }
hanoi-panel-pegs = Pegs
hanoi-panel-moves = Moves
hanoi-at-line = line { $line }
hanoi-peg-height = count { $count }
hanoi-progress = Move { $made } of { $total }
hanoi-demo-solved = Solved. Moves made: { $moves }.
hanoi-your-turn = The pegs are yours. T hands them back, from any position.
hanoi-years-left = At one move a second, the end is { $years } years away.
hanoi-doing-tower = The task: move the tower of { $n } from { $from } to { $to }.
hanoi-doing-gather = The task: gather the scattered disks on { $to }.
hanoi-doing-home = Disk { $disk } is on { $to } already, so only the smaller ones are left.
hanoi-doing-single = A tower of one needs no recursion: disk { $disk } goes from { $from } to { $to }.
hanoi-doing-clear = Disk { $disk } is bound for { $to }. First, get the top { $small } out of its way.
hanoi-doing-largest = The way is clear, so disk { $disk } goes to { $to }.
hanoi-doing-rest = With { $small } parked, the other { $large } can get to { $to } by three pegs.
hanoi-doing-follow = Disk { $disk } is on { $to }. Last, bring the top { $small } back onto it.

hanoi-cli-disks = --disks is 1 to { $most } for a game; with --demo it may be up to 64
hanoi-cli-skip = --skip { $skip } is past the end: the solution has { $moves } moves
