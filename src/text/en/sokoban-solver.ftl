sokoban-solver-menu = Sol&ver
sokoban-solve = &Solve it
sokoban-go-back = &Back to the last winnable position
sokoban-optimise = &Improve my solution
sokoban-time-limit = &Time limit...
sokoban-time-limit-title = Time for the solver
sokoban-seconds = Seconds
sokoban-replay-helped = Replay best with &help
sokoban-solve-map = Sol&ve

sokoban-thinking = Looking for a solution
sokoban-thinking-back = Looking for the last winnable position
sokoban-optimising = Shortening your solution
sokoban-thinking-figures = Positions: { $nodes }{ $packed ->
        [0] {""}
       *[other] {"   "}Most boxes home: { $packed }
    }
sokoban-stop = Stop
sokoban-undecided = No answer yet
sokoban-out-of-time =
    The solver ran out of time.
    Nothing is proved either way.
sokoban-out-of-memory =
    The solver ran out of memory.
    Nothing is proved either way.
sokoban-try-longer = &Try for { $seconds } s
sokoban-lost-title = No way to win
sokoban-position-lost =
    This position can't be won.
    Go back to the last one that can?
sokoban-level-lost = This level can't be won, whatever you do.
sokoban-button-go-back = &Go back
sokoban-button-replay = &Replay
sokoban-button-close = Close

sokoban-hint-note = Push the marked box { $way }. H again does it for you.
sokoban-solvers-solution = The solver's solution
sokoban-adopt = Pla&y on from here
sokoban-adopt-all = Finish this wa&y
sokoban-still-winnable = This position can still be won.
sokoban-went-back = Back { $pushes } { $pushes ->
        [one] push
       *[other] pushes
    }, to the last position that can be won. End redoes.
sokoban-went-back-unsure = Back { $pushes } { $pushes ->
        [one] push
       *[other] pushes
    }, to a position that can be won. The solver ran out of time or memory on a later one, which may be winnable too. End redoes.
sokoban-optimised = A shorter solution
sokoban-shortened =
    Before: { $before }
    Now: { $after }
    It is kept with the solutions that had help.
sokoban-no-shorter = The solver found nothing shorter than { $score }.

sokoban-with-help = With help
sokoban-best-helped = Best with help
sokoban-helped-heading = { $heading } (helped)
sokoban-win-helped = Solved with help, and kept apart from your records.

sokoban-verdict-pending = Solving...
sokoban-verdict-lost = Can't be solved
sokoban-verdict-unknown = Solvable? G looks longer
sokoban-verdict-solved = Solvable in { $bound }{ $pushes } { $pushes ->
        [one] push
       *[other] pushes
    }
sokoban-map-solved-title = The map can be solved
sokoban-map-shortest =
    { $score }
    No solution has fewer pushes.
sokoban-map-solved =
    { $score }
    There may be a shorter solution.
