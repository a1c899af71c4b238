hanoi-help = Tower of Hanoi
    Move the whole tower from peg A to the last peg, the one on the right.

    # The rules
    - Move one disk at a time.
    - Only the top disk of a peg can move.
    - A larger disk never lies on a smaller one.

    # How you are doing
    The top line shows your moves against the fewest possible, your time, and your best game with this many disks. Each further disk doubles the work.

    Fewer moves make a better game, then fewer hints, then less time. A scrambled start, or a game that the computer played in, sets no record.

    Each number of disks keeps its own game, so you can change and come back.
hanoi-help-controls = Controls
    # Five ways to move
    - Type two pegs: A B C, or 1 2 3.
    - Click near one peg, then near another.
    - Drag a disk.
    - Point with ← →, and lift and drop with Space.
    - Click a button, such as A→C.
    Picking the same peg twice puts the disk back. You need not wait for a disk to land.

    # Keys
    U, R | Undo and redo
    H | Hint: the best move, and how many are left
    F | Finish for me, or stop
    P | Pause
    + - | Speed
    N | New game: disks, pegs, a scrambled start
    PgUp PgDn | More or fewer disks
    Home | Restart, which U can undo
    Tab | The demo
hanoi-help-why = Why 2^n - 1?
    Call T(n) the fewest moves for n disks.

    The largest disk must move at least once. At that moment, the other n-1 are all on the third peg, and getting them there took T(n-1) moves. After its last move, they take T(n-1) more to come back on top of it. No way is shorter, and this way works:

    >   T(1) = 1
    >   T(n) = T(n-1) + 1 + T(n-1)

    Add 1 to each side, and T(n) + 1 is twice T(n-1) + 1. It starts at 2 and doubles with each disk, so it is 2^n:

    >   T(n) = 2^n - 1

    >   disks   1   2   3   4   5    8    10     16
    >   moves   1   3   7  15  31  255  1023  65535
hanoi-help-demo = The demo
    == Panels
    To move n disks, move the top n-1 aside, move the largest, and bring the n-1 back onto it. The first and last are the same task, one disk smaller: that is recursion.

    Procedure | The lit line is the one now running.
    Call stack | The calls that have begun and not ended, outermost first, each with its arguments and its line.
    Pegs | Each peg's count, and its disks from the bottom.
    Moves | Two letters for each move. Click a pair to go there.

    At speeds 1 to 4 you see each call being entered before the disk moves.
    == Keys
    Space | Play or pause
    ← → | One move back or forward
    ↑ ↓ | Look at an outer or inner call
    J | Jump to a move, or click the bar
    Home End | The start, the end
    + - | Speed
    T | Take over, or hand back
    N | Choose the disks and pegs
    PgUp PgDn | More or fewer disks
    L | The legend: 64 disks
    Tab | The game
    == Taking over
    Press T, or just pick up a disk, and move as in the game. The panels follow you.

    If you leave the computer's way, it plans again with gather, which brings scattered disks to one peg. The count then includes your moves.

    T hands back, and U takes a move back.
hanoi-help-four = Four pegs
    A fourth peg saves a great deal: 16 disks take 161 moves, not 65535. The method is Frame and Stewart's:

    - Park the k smallest disks on a spare peg, using all four.
    - Move the other n-k to the goal with the three pegs that remain.
    - Bring the k parked disks after them, using all four.

    Choose the k that makes the total least. From the classic start, no way is shorter.

    Up to 10 disks, a hint is the best move from any position, found by searching them all. Beyond that it is a good way to finish, but a shorter one may exist.
hanoi-help-legend = The legend
    The puzzle came with a tale: in a temple, priests are moving 64 golden disks, and when they finish, the world will end.

    They need 2^64 - 1 moves, which is 18,446,744,073,709,551,615. At one a second, that is about 585 billion years.

    Press L in the demo to see their tower, and J to visit any move. Try 2^63, the only move of the largest disk.

    # How can it jump so far?
    A call for n disks makes 2^n - 1 moves, so it can be skipped without being run. Finding a move takes one decision for each disk: is it before that disk's own move, or after?
