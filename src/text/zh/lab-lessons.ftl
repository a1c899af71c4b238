# 课文宽 50 列，连同练习共 21 行。以 > 开头的行是示例。

lab-lesson-cells-title = 单元与显存
lab-lesson-cells-text = 文本屏幕有 25 行，每行 80 个单元。每个单元在 B800h 段里占两个字节：先是字符，后是表示颜色的属性。

    显卡每秒把显存读 70 遍，所以改了字节就改了画面。各行首尾相接，行列都从 0 数起：

    > 偏移 = (行 × 80 + 列) × 2

    例如第 1 行第 0 列的偏移是 160，即 00A0h。“显存”页列出了这些字节，输入两位十六进制数即可改写。字母 A 的编码是 41h。
lab-lesson-cells-task = 在第 2 行第 5 列放一个字母 A。

lab-lesson-attributes-title = 属性
lab-lesson-attributes-text = 单元的第二个字节存放两种颜色：高 4 位是背景，低 4 位是前景。每种颜色由各位混合而成：

    > 1 蓝   2 绿   4 红   8 高亮

    所以 7 是灰，6 是棕，棕色加高亮的 E 是黄。1Eh 就是蓝底黄字。

    AH=09h 用 BL 中的属性写字符，AH=13h 则写整个字符串：

    > AX=1300 BL=1E DH=01 DL=02 DATA='Hi'
lab-lesson-attributes-task = 把第 1 行第 2 列的单词 ALERT 改成红底黄字。

lab-lesson-cursor-title = 光标
lab-lesson-cursor-text = 光标不在显存里。显卡把它叠画在某个单元上；许多调用都在光标处写字，所以 BIOS 记着它的位置。

    AH=02h 把光标移到 DH 行、DL 列。寄存器的值是十六进制，所以第 16 列要写成 10h：

    > AH=02 BH=00 DH=03 DL=10

    AH=01h 设置形状：从第 CH 条扫描线到第 CL 条。6 至 7 是下划线，0 是最上面一条，CH=20h 则隐藏光标。AH=03h 可以读回位置和形状。
lab-lesson-cursor-task = 把光标移到两个箭头之间（第 4 行第 40 列），并让它填满整个单元。

lab-lesson-teletype-title = 电传输出
lab-lesson-teletype-text = AH=09h 不移动光标。AH=0Eh 则像打字机：写出 AL 后光标前进，到行尾换行，到屏幕底部上卷。

    > AH=0E AL='A'

    有四个编码会被它当作命令：

    > 07 响铃    0D 回车，回到 0 列
    > 08 退格    0A 换行，下移一行

    所以 DOS 文本的每一行都以 0Dh、0Ah 两个字节结尾。
lab-lesson-teletype-task = 在第 0 行开头输出 A，在第 1 行开头输出 B，并让光标停在 B 的后面。

lab-lesson-scrolling-title = 窗口卷动
lab-lesson-scrolling-text = 一个调用就能移动整块矩形。AH=06h 把它上卷 AL 行，AH=07h 则下卷。CH、CL 是左上角的行和列，DH、DL 是右下角的行和列。

    卷出去的行就丢了；卷进来的行是空格，属性取自 BH。

    AL=0 时清空整个窗口，程序就是这样清屏的：

    > AH=06 AL=00 BH=07 CX=0000 DX=184F
lab-lesson-scrolling-task = 把方框内部（第 1-3 行、第 3-9 列）上卷一行，边框要保持完整。

lab-lesson-pages-title = 显示页与闪屏
lab-lesson-pages-text = 一屏只用 4000 字节，而显存有 32 KiB，所以能放下 8 页。各页相隔 1000h 字节，各有自己的光标。

    如果在正显示的页上擦了再画，显示器可能正好扫到画了一半的画面，于是出现闪屏。办法是在 BH 里给出页号，先画到隐藏的页上，再显示它：

    > AH=05 AL=02

    换页不复制任何字节，显卡只是改从另一个地址读起。
lab-lesson-pages-task = 在第 1 页的任意位置写上 OK，再显示这一页。不要改动第 0 页。

lab-lesson-blink-title = 闪烁与高亮
lab-lesson-blink-text = 前景有 16 种颜色，背景起初却只有 8 种：本该表示背景高亮的第 7 位，被用来表示闪烁了。

    所以 C0h 不是亮红底黑字，而是闪烁的红底黑字。

    有一个开关能改变这一位的含义，对所有单元同时生效。这里的游戏都用到了它。

    > AX=1003 BL=00   高亮背景
    > AX=1003 BL=01   闪烁
lab-lesson-blink-task = 单词 SALE 正在闪烁。让它停止闪烁，并使背景变为亮红色。

lab-lesson-palette-title = 调色板
lab-lesson-palette-text = 属性里存的只是颜色号。颜色号选中一个调色板寄存器，它再选中一个 DAC 寄存器，那里才存着红、绿、蓝三个分量，各为 0 至 3Fh。

    改动其中一个，用这种颜色的单元就一齐变色，不必写显存。淡入淡出就是这样做的。

    5 号颜色（品红）用的是 5 号 DAC 寄存器。下面的调用把它变成纯绿：

    > AX=1010 BL=05 DH=00 CH=3F CL=00
lab-lesson-palette-task = 不改动任何单元，把品红色的水果变成橙色（红最大，绿一半，蓝为 0）。

lab-lesson-fonts-title = 字库
lab-lesson-fonts-text = 字符字节同样只是编号，用来从字库的 256 个字模里选一个。每个字模 16 字节：一个字节是一行，一位是一个点。

    > 00111100 = 3Ch      ████
    > 01100110 = 66h     ██  ██

    AX=1110h 从 ES:BP 装入 CX 个字模，替换从 DX 起的字符。存着这些字符的单元会一齐改变。

    游戏里的棋子、圆盘和箱子，都是这样装入的字模。
lab-lesson-fonts-task = 不改动任何单元，给字母 A 换一个你自己画的字模。

lab-lesson-animation-title = 动画
lab-lesson-animation-text = 屏幕上其实没有东西在动。程序在原处擦掉它，在新位置画出它，再稍等片刻。

    显存没有图层，被盖住的内容就丢了，所以“擦掉”就是把原来的内容重画一遍。程序得记住那里原来是什么，或者事先读出来：

    > AH=08   AL = 字符，AH = 属性

    只写有变化的单元。每一步都清屏重画，就会闪屏。
lab-lesson-animation-task = 把第 2 行第 10 列的球向右移一格，既不留残影，虚线上也不留缺口。

lab-lesson-push-title = 推一次箱子
lab-lesson-push-text = 游戏把局面存在自己的内存里，屏幕只是它的图像：每个方格画成由几个单元拼成的图块。

    推一次箱子只改变三个方格：搬运工离开的、他走进的，以及箱子被推进的。所以游戏先算出新画面，与旧画面比较，然后只重写这几个图块和计数。

    想看真实的调用，就到推箱子游戏里推一下，再按 F12 和 Tab。
lab-lesson-push-task = 把第 2 行箱子右推一格：第 4 列留空，第 6 列写 @@，第 8 列写绿底 []。
