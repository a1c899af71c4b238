app-help = 帮助(&H)
app-about = 关于(&A)
app-menu = 菜单
app-settings = 设置(&S)...
app-other-language = English(&L)
app-screenshot = 截图(&P)
app-screenshot-saved = 已保存到 { $file }
app-unwritten = 有些内容没能写入磁盘，现在退出就会丢失。请腾出空间后再退出，或者先另存到别处。
app-not-saved = 未能保存
app-quit = 退出(&Q)

menu-tagline = 窗口里的文本模式电脑
menu-entry = { $digit } { $name }
menu-language = English
menu-hanoi = 汉诺塔
menu-hanoi-about = 一个一个地搬动圆盘，或者看递归怎样完成。
menu-gomoku = 五子棋
menu-gomoku-about = 五子连珠：人机对弈、双人对弈或联机对战。
menu-sokoban = 推箱子
menu-sokoban-about = 把每个箱子推到位。可玩内置关卡、关卡文件或自制地图。
menu-lab = 显示实验室
menu-lab-about = 看清每个字符格背后的调用、字节和像素。
menu-workbench = 汇编工作台
menu-workbench-about = 编写、运行和调试 8086 汇编程序，还能倒着单步。
menu-settings = 设置
menu-settings-about = 语言、颜色、鼠标指针和声音。
menu-quit = 退出
menu-quit-about = 所有进度都已自动保存。

settings-title = 设置
settings-language = 语言
settings-language-name = 简体中文
settings-theme = 主题
settings-text = 文字颜色
settings-background = 背景颜色
settings-aspect = 画面比例
settings-pointer = 鼠标指针
settings-music = 背景音乐
settings-music-file = 音乐文件
settings-choose-file = 选择文件...
settings-music-volume = 音乐音量
settings-effects-volume = 音效音量
settings-off = 关闭

theme-classic = 经典蓝
theme-midnight = 午夜黑
theme-slate = 石板灰
theme-paper = 纸张白
theme-amber = 琥珀色显示器
theme-green = 绿色显示器
theme-custom = 自定义
aspect-square = 方形像素
aspect-monitor = 4:3（老式显示器）
pointer-system = 系统指针
pointer-block = DOS 方块
pointer-arrow = 箭头
pointer-hand = 手形
pointer-cross = 十字
music-varied = 随画面变换
music-menu = 主菜单乐曲
music-hanoi = 汉诺塔乐曲
music-gomoku = 五子棋乐曲
music-sokoban = 推箱子乐曲
music-file = 自选音乐文件

colour-0 = 黑色
colour-1 = 蓝色
colour-2 = 绿色
colour-3 = 青色
colour-4 = 红色
colour-5 = 品红
colour-6 = 棕色
colour-7 = 浅灰
colour-8 = 深灰
colour-9 = 亮蓝
colour-10 = 亮绿
colour-11 = 亮青
colour-12 = 亮红
colour-13 = 亮品红
colour-14 = 黄色
colour-15 = 白色

help-welcome = 欢迎
    int10 是窗口里的一台文本模式电脑。你看到的一切都是 80×25 个字符格，和 DOS 时代的程序一样，通过显示 BIOS（int 10h）画出来。

    # 怎样操作
    - 最下面一行列出当前可用的按键，也可以直接点击。
    - 最上面一行是菜单：按 F10、按 Alt 加高亮字母，或用鼠标点击。
    - 按 F1 可随时打开当前画面的帮助。
    - 按 Esc 返回上一层。

    不必手动存档。随时离开，下次回来时每个游戏都还是原样。
help-keys = 键盘与鼠标
    # 任何画面
    F1 | 帮助
    F10 | 菜单
    F12 | 透视：看每个字符格是怎样画出来的
    Ctrl+L | 切换中英文
    Ctrl+P | 保存截图
    Alt+Enter | 全屏（需要 GPU）
    Ctrl+Q | 退出

    # 游戏中
    U, R | 撤销、重做
    H | 提示
    P | 暂停
    Esc | 离开

    # 对话框
    Tab | 下一项或下一个按钮
    ← → | 调整选项或数字
    Enter | 按下带标记的按钮
    Esc | 取消
    Shift+Ins | 粘贴

    在列表中，单击选中一行，再单击即可打开；滚轮可以滚动。
help-settings = 设置
    每项改动都会立即生效并自动保存。

    主题 | 现成的配色，包括琥珀色和绿色单色显示器。
    文字颜色 | 只提供在当前背景上看得清的颜色。
    画面比例 | 方形像素让格子方正、棋子浑圆；4:3 则像 VGA 显示器那样拉伸画面。
    背景音乐 | 随画面变换、固定一首，或播放你自己的 WAV、OGG、MP3、FLAC 文件。
help-saves = 存档
    每走一步都会自动保存，退出、关闭窗口甚至崩溃都不会丢失进度。

    存档、成绩、设置和截图都在同一个文件夹里：

    Linux | ~/.local/share/int10
    Windows | %APPDATA%\int10
    macOS | ~/Library/Application Support/int10

    可以用 --data-dir 选项另行指定。损坏的文件会改名保留，来自更新版本的文件绝不会被改动。

    磁盘已满等原因导致无法保存时，菜单栏会显示“未能保存”。腾出空间后，再走一步或退出时就会全部补存。
help-about = 关于
    == 版本
    int10 { $version }

    窗口里的文本模式电脑：一块 VGA 文本显示卡、它的 BIOS，以及运行在上面的程序。
    == 许可
    int10 是采用 MIT 许可证的自由软件。关卡、乐曲和图块均为本项目原创，适用同样的条款。
    == 字体
    代码页 437 字体是 PxPlus IBM VGA9，出自 VileR 的 The Ultimate Oldschool PC Font Pack，采用 CC BY-SA 4.0 许可。

    中文字体是 GNU Unifont，采用 SIL Open Font License 1.1 许可。
