## Loading

pc-empty-program = { $file }：文件是空的
pc-damaged-exe = { $file }：.exe 文件已损坏或不完整
pc-com-too-large = { $file }：.com 程序最多只能有 { $most } 字节
pc-no-memory = { $file }：可用内存不足，装不下这个程序
pc-tail-too-long = DOS 传给程序的参数最多 { $most } 字节

## What stops a program

pc-step-limit = 已执行到 { $steps } 步的上限，程序被终止。如果不是死循环，请调大 --max-steps。
pc-output-limit = 输出超过 { $kib } KiB，程序被终止
pc-disk-limit = 写入文件的数据超过限额，程序被终止
pc-input-ended = 程序在等待按键，但输入已经结束
pc-unsupported-function = 不支持 int { $vector } 的 AH={ $function } 功能
pc-unsupported-mouse = 不支持 int { $vector } 的 AX={ $function } 功能
pc-graphics-mode = 不支持图形模式 { $mode }：本机只有 80x25 文本模式（模式 2 和 3）
pc-text-mode = 不支持显示模式 { $mode }：本机只有 80x25 文本模式（模式 2 和 3）
pc-pixel-service = int 10h 的 AH={ $function } 功能要用图形模式，本机不支持
pc-no-handler = int { $vector } 还没有安装中断例程。如果它由另一个程序安装，请依次运行：int10 run first.asm second.asm
pc-invalid-instruction = 机器码 { $bytes } 不是 8086 或 80186 指令
pc-divide-overflow = 除法溢出：除数为 0，或者商太大。除以字之前要设置 DX，除以字节之前要设置 AH。
pc-out-of-bounds = BOUND 发现下标越界，而 int 05h 没有中断例程
pc-overrun = 程序执行完最后一条指令仍没有退出。请用 MOV AH,4Ch 和 INT 21h 结束程序。
pc-no-dollar = DS:DX 处的字符串没有结束符“$”。请检查字符串，并确认已设置 DS。

## Where

pc-at-line =
    { $file }:{ $line }: { $cause }
    { $source }
pc-at-address = { $file }：{ $address } 处：{ $cause }
pc-outside =
    { $file }：{ $address } 处：{ $cause }
    这个地址在程序之外。程序是否以 MOV AH,4Ch 和 INT 21h 结束？PUSH 和 POP 是否配对？

## The run screen

pc-host-key = 按 F12 暂停程序，可以终止运行或调整速度。
pc-busy = 程序还在运算。想让它快一些，请按 F12 选择更高的速度。
pc-ended = { $file } 已结束，返回码 { $code }。请按任意键。
pc-paused = 已暂停：{ $file }
pc-stopped = 程序已被终止
pc-speed = 速度
pc-speed-slow = 初代 PC（0.3 MIPS）
pc-speed-normal = PC/AT（3 MIPS）
pc-speed-fast = 快速（30 MIPS）
pc-speed-fastest = 最快（600 MIPS）
pc-go-on = 继续(&C)
pc-restart = 重启(&R)
pc-pause = 暂停
pc-stop = 终止(&S)
pc-view-screen = 查看屏幕(&V)

pc-help = 运行程序
    程序运行时独占整个屏幕和所有按键，包括 F1 和 Esc，只有一个键例外：

    F12 | 暂停，然后可以继续、调整速度、重启、透视屏幕、调试或终止

    用鼠标时，单击屏幕右上角；如果程序不用鼠标，也可以在任意位置单击右键。

    # 速度
    默认每秒执行三百万条指令，多数延时循环就是按这个速度写的。无论选哪种速度，定时器和时钟的快慢都不变。

    # 文件
    任何盘符都表示程序所在的文件夹，程序访问不到它以外的地方。
