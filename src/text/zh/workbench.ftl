## Menus

workbench-menu-file = 文件(&F)
workbench-menu-edit = 编辑(&E)
workbench-menu-view = 视图(&V)
workbench-menu-run = 运行(&R)
workbench-menu-debug = 调试(&D)
workbench-menu-samples = 示例(&S)
workbench-new = 新建(&N)
workbench-open = 打开(&O)...
workbench-save = 保存(&S)
workbench-save-as = 另存为(&A)...
workbench-reload = 重新载入(&R)
workbench-leave = 离开工作台(&L)
workbench-drafted = 未保存：{ $file }
workbench-undo = 撤销(&U)
workbench-redo = 重做(&R)
workbench-cut = 剪切(&T)
workbench-copy = 复制(&C)
workbench-paste = 粘贴(&P)
workbench-select-all = 全选(&A)
workbench-find = 查找(&F)...
workbench-find-next = 查找下一个(&N)
workbench-go-to-line = 转到行(&G)...
workbench-next-problem = 下一个错误(&E)
workbench-previous-problem = 上一个错误(&V)
workbench-editor = 编辑器(&E)
workbench-panes = 调试器(&D)
workbench-prompt = DEBUG 命令行(&P)
workbench-whole-screen = 程序的完整屏幕(&S)
workbench-xray = 透视程序的屏幕(&X)
workbench-disassembly = 反汇编(&A)
workbench-run = 运行(&R)
workbench-to-cursor = 运行到光标处(&C)
workbench-into = 单步步入(&I)
workbench-over = 单步步过(&O)
workbench-out = 执行到返回(&T)
workbench-back = 后退一步(&B)
workbench-reset = 重新汇编并复位(&S)
workbench-build = 只汇编(&A)
workbench-run-alone = 不调试直接运行(&W)
workbench-toggle = 断点或监视点(&B)
workbench-watch = 监视内存(&W)...
workbench-clear-all = 全部清除(&L)
workbench-memory = 查看内存(&M)...
workbench-change = 修改值(&C)
workbench-back-to-write = 回到上次写入处(&I)
workbench-empty-machine = 空白机器(&E)
workbench-debug = 调试(&D)

## The status line

workbench-key-leave = 离开
workbench-key-save = 保存
workbench-key-toggle = 断点
workbench-key-debug = 调试
workbench-key-run = 运行
workbench-key-hide = 收起
workbench-key-next-problem = 下一个错误
workbench-key-included = 打开该文件
workbench-key-edit = 编辑
workbench-key-panes = 调试器
workbench-key-screen = 屏幕
workbench-key-back = 后退
workbench-key-into = 步入
workbench-key-over = 步过
workbench-key-pause = 暂停
workbench-key-stop = 停止汇编
workbench-key-reset = 复位
workbench-key-commands = 命令

## Files

workbench-open-title = 打开源文件或程序
workbench-save-title = 保存源文件
workbench-saved = 已保存 { $file }。
workbench-unsaved-title = 修改尚未保存
workbench-unsaved = { $file } 的修改还没有保存。
workbench-discard = 不保存(&D)
workbench-conflict = { $file } 已被其他程序修改，因此没有覆盖它。可以把你的内容另存为别的文件，也可以重新载入；重新载入后仍可撤销。
workbench-reload-unsaved = { $file } 的修改还没有保存。重新载入后仍可撤销。
workbench-lacks = 这个文件的编码是 { $encoding }，无法正确保存“{ $character }”。
workbench-garbled = 文件中有些字节不是有效的 { $encoding }，覆盖保存会丢掉它们。请另存为别的文件。
workbench-as-utf8 = 改用 UTF-8 保存(&U)
workbench-draft = 已恢复 { $file } 上次未保存的修改，按 Ctrl+S 保存。
workbench-left-unsaved = { $file } 的修改还没有存入文件，已留作草稿，回到工作台即可继续。
workbench-changed = 磁盘上的文件已更改。按 Ctrl+F2 重新汇编，断点会保留。
workbench-changed-brief = 文件已在外部更改，Ctrl+R 重新载入

## The editor

workbench-empty =
    在这里输入程序，按 F9 运行。

    也可以从“示例”菜单选一个程序入手。
    按 Ctrl+O 打开文件，按 F1 查看帮助。
workbench-find-title = 查找
workbench-find-text = 查找内容
workbench-not-found = 找不到“{ $text }”。
workbench-go-to-title = 转到行
workbench-line = 行号
workbench-too-large = 源文件不能超过 { $kib } KiB。
workbench-error-n = 错误 { $number }/{ $count }   { $place }
workbench-warning-n = 警告 { $number }/{ $count }   { $place }
workbench-built = 没有错误，程序共 { $bytes } 字节。

## The debugger

workbench-pane-code = 反汇编
workbench-pane-registers = 寄存器
workbench-pane-stack = 堆栈
workbench-pane-variables = 变量
workbench-pane-memory = 内存 { $segment } 段
workbench-pane-output = 程序屏幕：第 { $first }-{ $last } 行
workbench-no-variables = 程序中没有变量名
workbench-empty-stack = 空
workbench-no-code = 这一行及其后都没有指令。
workbench-line-n = 第 { $line } 行
workbench-running = 正在运行。按键都交给程序，按 F12 暂停。
workbench-waiting = 程序正在等待按键，请输入。按 F12 暂停。
workbench-host-key = 按 F12 暂停程序，回到调试器。
workbench-ended = 程序已结束，返回码 { $code }。按 F6 后退，按 F9 重新运行。
workbench-ended-whole = 程序已结束，返回码 { $code }。按任意键返回，或点击字符格查看是哪条指令写的。
workbench-whole-hint = 点击字符格（或用方向键和回车）回到写它的指令。按 Esc 返回。
workbench-wrote = 监视点：{ $name } 被写入，写它的指令在 { $place }。
workbench-watching = 写入 { $name } 时程序会停下。
workbench-not-watching = 不再监视 { $name }。
workbench-writer = 就是这条指令写的。按 F7 再执行一次。
workbench-no-writer = 在保留的执行历史中，没有指令写过这里。
workbench-no-past = 已经退到执行历史的起点。
workbench-watch-title = 监视内存
workbench-memory-title = 查看内存
workbench-change-title = 修改 { $name }
workbench-address-label = 位置
workbench-address-advice = 输入变量名，或十六进制地址，如 200、ES:0、B800:0。后面加 L 10 表示 16 个字节。
workbench-register-label = 新值
workbench-register-advice = 十六进制，0 到 FFFF。
workbench-values-label = 新值
workbench-values-advice = 十六进制数或带引号的文字，用空格隔开。
workbench-incomplete = 输入不完整。
workbench-not-understood = 无法识别“{ $text }”，或者数值太大。

## DEBUG's prompt

workbench-prompt-empty =
    输入 DEBUG 命令，再按回车。

    R 查看寄存器，A 输入指令，T 单步执行。
    输入 ? 列出全部命令。
workbench-prompt-error = { $indent }^ 错误
workbench-prompt-terminated = 程序正常结束
workbench-prompt-commands =
    A [地址]                汇编，输入空行结束
    D [范围]                显示内存
    E 地址 [列表]           修改内存
    F 范围 列表             填充内存
    G [=地址] [断点]        运行
    H 数值 数值             求和与差
    P [=地址] [次数]        单步，CALL、INT、LOOP、REP 一次执行完
    Q                       退出
    R [寄存器]              显示或修改寄存器；RF 修改标志
    T [=地址] [次数]        单步跟踪
    U [范围]                反汇编
    数字都是十六进制。范围写作 100 11F 或 100 L 20。
