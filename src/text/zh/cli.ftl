## A wrong call

cli-wrong-call =
    { $fault }
    加上 --help 可查看用法。
cli-meant = { $fault }。是否想输入 { $meant }？
cli-no-value = { $argument } 缺少取值
cli-bad-value = { $argument } 不能是“{ $value }”：{ $cause }
cli-unexpected-value = { $argument } 不接受“{ $value }”
cli-choices = 可选的值有 { $choices }
cli-number = 应为 { $least } 到 { $most } 之间的整数
cli-seconds = 应为 0 到 { $most } 之间的秒数
cli-unknown-argument = 无法识别的参数“{ $argument }”
cli-unknown-command = 没有“{ $command }”这个命令
cli-missing = 缺少参数 { $argument }
cli-twice = { $argument } 只能指定一次
cli-conflict = { $argument } 不能与 { $other } 同时使用
cli-not-unicode = 有参数不是有效的 Unicode 文本

## Help

cli-usage = 用法:
cli-commands = 命令
cli-arguments = 参数
cli-options = 选项
cli-common-options = 通用选项
cli-default = { $help }（默认：{ $value }）

cli-int10 = 窗口里的文本模式电脑。不带命令时打开主菜单
cli-int10--backend =
    显示方式：pixels（由显卡绘制的窗口）、minifb（不需要
    显卡的窗口）、terminal（至少 80x25 的终端）、auto（依次
    尝试以上三种）或 headless（不显示）
cli-int10--lang = 语言：en 或 zh（默认：已保存的设置，否则跟随系统）
cli-int10--data_dir = 保存设置、存档和成绩的文件夹（默认：系统的数据文件夹）
cli-int10--mute = 静音
cli-int10--seed = 固定随机数种子
cli-int10--script = 执行 FILE 中的输入脚本（- 表示标准输入），然后退出
cli-int10--help = 显示帮助
cli-int10--version = 显示版本

cli-int10-hanoi = 玩汉诺塔，或输出解法
cli-int10-hanoi--disks = 圆盘数：1 到 16，演示时最多 64（默认：与上次相同）
cli-int10-hanoi--pegs = 柱子数：3 或 4
cli-int10-hanoi--scrambled = 从随机局面开始
cli-int10-hanoi--demo = 观看电脑用递归求解
cli-int10-hanoi-moves = 输出从 A 柱到最后一根柱子的最优解，每行一步
cli-int10-hanoi-moves--disks = 圆盘数：1 到 64
cli-int10-hanoi-moves--pegs = { cli-int10-hanoi--pegs }
cli-int10-hanoi-moves--skip = 跳过前 K 步
cli-int10-hanoi-moves--count = 最多输出 M 步

cli-int10-gomoku = 下五子棋
cli-int10-gomoku--file = .psq 或 .sgf 棋谱
cli-int10-gomoku--level =
    难度：beginner（10x10）、intermediate（20x20）或
    advanced（30x30）。该难度有未下完的棋局时继续对弈
cli-int10-gomoku--size = 自定义棋盘，5 到 30 路
cli-int10-gomoku--rule =
    规则：freestyle（无禁手，默认）、exactly-five
    （恰好五子）或 renju（连珠）
cli-int10-gomoku--strength =
    自定义电脑棋力，由弱到强为 beginner、casual、
    intermediate、strong、advanced
cli-int10-gomoku--time = 电脑每步最多思考的秒数
cli-int10-gomoku--players =
    first（执黑先行）、second（执白后行）、
    two（双人对弈）或 watch（观看电脑对弈）
cli-int10-gomoku--name = 你的名字，用于等级分和名人堂
cli-int10-gomoku--host =
    创建联机对局，监听 ADDRESS[:PORT]
    （默认：0.0.0.0:5510）
cli-int10-gomoku--join = 加入 ADDRESS[:PORT] 上的联机对局
cli-int10-gomoku--code = 加入码；创建对局时不指定则随机生成

cli-int10-sokoban = 玩推箱子，或列出、求解关卡集
cli-int10-sokoban--file = .sok、.xsb、.txt 或 .slc 关卡集（默认：上次玩的）
cli-int10-sokoban--level = 从第 N 关开始；未给出 FILE 时指内置关卡（默认：上次玩的）
cli-int10-sokoban-list = 列出关卡集中的关卡，并指出有问题的关卡
cli-int10-sokoban-list--file = .sok、.xsb、.txt 或 .slc 关卡集（默认：内置关卡）
cli-int10-sokoban-list--json = 每关输出一个 JSON 对象
cli-int10-sokoban-solve = 求解关卡集中的关卡
cli-int10-sokoban-solve--file = { cli-int10-sokoban-list--file }
cli-int10-sokoban-solve--level = 只求解第 N 关
cli-int10-sokoban-solve--time = 每关的时限，单位为秒
cli-int10-sokoban-solve--nodes = 每关最多搜索的节点数；单线程时每次运行的结果相同
cli-int10-sokoban-solve--memory = 搜索可用的内存上限，按需分配
cli-int10-sokoban-solve--threads = 搜索线程数（默认：每个核心一个）
cli-int10-sokoban-solve--optimal = pushes：只接受已证明推动次数最少的解
cli-int10-sokoban-solve--json = { cli-int10-sokoban-list--json }

cli-int10-lab = 打开显示实验室
cli-int10-lab--file = 要载入实验台的 int 10h 调用脚本

cli-int10-bios = 执行 int 10h 调用脚本
cli-int10-bios--file = 每行一次调用，例如 AX=0E41
cli-int10-bios--json = 以 JSON 输出每次调用后的寄存器和显示卡的状态
cli-int10-bios--screen =
    把当前显示页保存为 .png、.bin 或 .txt
    （默认：未指定 --json 时直接输出）

cli-int10-run = 运行 8086 程序（.asm、.com 或 .exe 文件）
cli-int10-run--files = 源文件、.com 或 .exe 文件。多个文件在同一台机器上依次运行
cli-int10-run--max_steps =
    程序执行 N 步后停止
    （默认：headless 时为 10000000000，否则不限）
cli-int10-run--screen = 把最后的画面保存为 .png、.bin 或 .txt；- 表示输出
cli-int10-run--codepage =
    80h 及以上字节的显示方式：437（IBM PC 字符）或
    gbk（中文）（默认：字符串含中文时为 gbk，否则 437）
cli-int10-run--speed =
    PC 每秒执行的步数：slow（33 万）、normal（300 万）、
    fast（3000 万）或 fastest（6 亿）
cli-int10-run--tail = 传给最后一个程序的命令行参数

cli-int10-asm = 汇编成可在 DOS 下运行的 .com 或 .exe 文件
cli-int10-asm--file = MASM 或 emu8086 语法的源文件
cli-int10-asm--output = 输出文件（默认：与 FILE 同名的 .com 或 .exe）
cli-int10-asm--listing = 同时生成带偏移和机器码的列表文件（- 表示标准输出）

cli-int10-debug = 打开汇编工作台，编写和调试程序
cli-int10-debug--file = 源文件、.com 或 .exe 文件（默认：进入 DEBUG 提示符）
cli-int10-debug--codepage = { cli-int10-run--codepage }
cli-int10-debug--tail = 传给程序的命令行参数

cli-int10-check = 批改一个文件夹中的作业
cli-int10-check--folder = 作业文件夹：每名学生一个 .asm、.com、.exe 文件或子文件夹
cli-int10-check--cases = 测试用例：要输入的按键和预期结果
cli-int10-check--out =
    保存 marks.csv 和画面的文件夹
    （默认：新建 marks、marks-2 等）
cli-int10-check--max_steps = 每个用例最多执行的步数
cli-int10-check--record = 不批改，而是运行这份参考答案，把结果录入用例
cli-int10-check--keys = 所录用例的按键；\n 表示回车
cli-int10-check--name = 所录用例的名称（默认：序号）
cli-int10-check--expect =
    要比对的内容，用逗号分隔：output（DOS 输出）、
    screen（最后画面的字符）、colours（颜色）或
    exit（返回码）
