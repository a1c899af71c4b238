game-undo = &Undo
game-redo = &Redo
game-hint = &Hint
game-pause = &Pause
game-faster = &Faster
game-slower = &Slower
game-leave = &Leave
game-paused = Paused. Press P to go on.
