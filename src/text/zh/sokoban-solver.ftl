sokoban-solver-menu = 求解(&V)
sokoban-solve = 自动求解(&S)
sokoban-go-back = 退回最近的有解局面(&B)
sokoban-optimise = 优化我的答案(&I)
sokoban-time-limit = 求解时限(&T)...
sokoban-time-limit-title = 求解时限
sokoban-seconds = 秒数
sokoban-replay-helped = 回放借助求解器的答案(&H)
sokoban-solve-map = 求解(&V)

sokoban-thinking = 正在求解
sokoban-thinking-back = 正在查找最近的有解局面
sokoban-optimising = 正在优化答案
sokoban-thinking-figures = 已搜索 { $nodes } 个局面{ $packed ->
        [0] {""}
       *[other] ，最多归位 { $packed } 个箱子
    }
sokoban-stop = 停止
sokoban-undecided = 暂无结论
sokoban-out-of-time =
    求解超时。
    还不能确定是否有解。
sokoban-out-of-memory =
    求解所需的内存超出了上限。
    还不能确定是否有解。
sokoban-try-longer = 再试 { $seconds } 秒(&T)
sokoban-lost-title = 无解
sokoban-position-lost =
    当前局面已经无解。
    要退回最近的有解局面吗？
sokoban-level-lost = 本关从一开始就无解。
sokoban-button-go-back = 退回(&G)
sokoban-button-replay = 回放(&R)
sokoban-button-close = 关闭

sokoban-hint-note = 把带箭头的箱子向{ $way ->
        [left] 左
        [up] 上
        [right] 右
       *[down] 下
    }推。再按 H 可以替你推。
sokoban-solvers-solution = 求解器的答案
sokoban-adopt = 从这里接着玩(&Y)
sokoban-adopt-all = 就这样过关(&Y)
sokoban-still-winnable = 当前局面仍然有解。
sokoban-went-back = 已撤销 { $pushes } 次推动，退回最近的有解局面。按 End 可以重做。
sokoban-went-back-unsure = 已撤销 { $pushes } 次推动，退回一个有解的局面。受时间或内存所限，之后的局面未能确定是否有解。按 End 可以重做。
sokoban-optimised = 更短的答案
sokoban-shortened =
    优化前：{ $before }
    优化后：{ $after }
    已存为借助求解器的答案。
sokoban-no-shorter = 没有找到更短的答案（{ $score }）。

sokoban-with-help = 借助求解器
sokoban-best-helped = 借助求解器的答案
sokoban-helped-heading = { $heading }（已求助）
sokoban-win-helped = 借助求解器过关，答案单独保存，不计入纪录。

sokoban-verdict-pending = 正在求解...
sokoban-verdict-lost = 无解
sokoban-verdict-unknown = 尚无结论，按 G 求解
sokoban-verdict-solved = 有解，需推 { $bound }{ $pushes } 次
sokoban-map-solved-title = 地图有解
sokoban-map-shortest =
    { $score }
    推数已是最少。
sokoban-map-solved =
    { $score }
    可能还有更短的答案。
