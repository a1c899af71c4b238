game-undo = 撤销(&U)
game-redo = 重做(&R)
game-hint = 提示(&H)
game-pause = 暂停(&P)
game-faster = 加快(&F)
game-slower = 减慢(&S)
game-leave = 离开(&L)
game-paused = 已暂停，按 P 继续
