app-help = &Help
app-about = &About
app-menu = Menu
app-settings = &Settings...
app-other-language = 中文 (&Language)
app-screenshot = Screenshot (&PNG)
app-screenshot-saved = Saved { $file }
app-unwritten = The disk has refused some saves, and quitting loses them. Make room and quit again, or save your work somewhere else first.
app-not-saved = Not saved
app-quit = &Quit

menu-tagline = A text-mode PC in a window
menu-entry = { $digit } { $name }
menu-language = 中文
menu-hanoi = Hanoi
menu-hanoi-about = Move the tower disk by disk, or watch recursion do it.
menu-gomoku = Gomoku
menu-gomoku-about = Five in a row: against the computer, a friend, or over the network.
menu-sokoban = Sokoban
menu-sokoban-about = Push every crate home. Play our levels, your files or your own maps.
menu-lab = Display lab
menu-lab-about = See the calls, the bytes and the pixels behind every cell.
menu-workbench = Workbench
menu-workbench-about = Write, run and debug 8086 assembly, backwards too.
menu-settings = Settings
menu-settings-about = Language, colours, mouse pointer and sound.
menu-quit = Quit
menu-quit-about = Everything is saved already.

settings-title = Settings
settings-language = Language
settings-language-name = English
settings-theme = Theme
settings-text = Text
settings-background = Background
settings-aspect = Picture
settings-pointer = Mouse pointer
settings-music = Music
settings-music-file = Music file
settings-choose-file = Choose a file...
settings-music-volume = Music volume
settings-effects-volume = Effects volume
settings-off = Off

theme-classic = Classic blue
theme-midnight = Midnight
theme-slate = Slate
theme-paper = Paper
theme-amber = Amber monitor
theme-green = Green monitor
theme-custom = Your own
aspect-square = Square pixels
aspect-monitor = 4:3, as on a monitor
pointer-system = The system's
pointer-block = DOS block
pointer-arrow = Arrow
pointer-hand = Hand
pointer-cross = Cross
music-varied = Each screen's own
music-menu = The menu's tune
music-hanoi = Hanoi's tune
music-gomoku = Gomoku's tune
music-sokoban = Sokoban's tune
music-file = Your music file

colour-0 = Black
colour-1 = Blue
colour-2 = Green
colour-3 = Cyan
colour-4 = Red
colour-5 = Magenta
colour-6 = Brown
colour-7 = Light grey
colour-8 = Dark grey
colour-9 = Light blue
colour-10 = Light green
colour-11 = Light cyan
colour-12 = Light red
colour-13 = Light magenta
colour-14 = Yellow
colour-15 = White

help-welcome = Welcome
    int10 is a text-mode PC in a window. All that you see is 80 by 25 character cells, drawn through the video BIOS, int 10h, as programs did in the days of DOS.

    # Finding your way
    - The bottom line always shows the keys that work now. You can click them too.
    - The top line holds the menus. Press F10, or Alt and the marked letter, or click.
    - F1 opens this help at the page for the screen that you are on.
    - Esc goes back one step.

    You never have to save. Leave whenever you like, and each game will be as you left it.
help-keys = Keys and mouse
    # On every screen
    F1 | Help
    F10 | The menus
    F12 | X-ray: see how each cell got there
    Ctrl+L | English or Chinese
    Ctrl+P | Save a screenshot
    Alt+Enter | Full screen, in a window with a GPU
    Ctrl+Q | Quit

    # In the games
    U, R | Undo, redo
    H | Hint
    P | Pause
    Esc | Leave

    # In dialogs
    Tab | The next field or button
    ← → | Change a choice or a number
    Enter | Press the marked button
    Esc | Cancel
    Shift+Ins | Paste

    In a list, click a row to select it, and again to open it. The wheel scrolls.
help-settings = Settings
    Every change shows at once, and is kept.

    Theme | Ready colours, among them an amber and a green monitor.
    Text | Only colours that can be read on the background are offered.
    Picture | Square pixels keep tiles square and stones round. 4:3 stretches the picture as a VGA monitor did.
    Music | Each screen's own tune, one tune everywhere, or your own WAV, OGG, MP3 or FLAC file.
help-saves = Your saves
    Games are saved after every move, so quitting, closing the window or a crash loses nothing.

    Saves, scores, settings and screenshots live in one folder:

    Linux | ~/.local/share/int10
    Windows | %APPDATA%\int10
    macOS | ~/Library/Application Support/int10

    The option --data-dir names another. A damaged file is renamed and kept, and a file from a newer version is never touched.

    While the disk refuses a save, as when it is full, the menu bar says "Not saved". Make room, and the next move or quitting writes it all.
help-about = About
    == Version
    int10 { $version }

    A text-mode PC in a window: a VGA text adapter, its BIOS, and what runs on them.
    == Licence
    int10 is free software under the MIT licence. Its levels, tunes and tiles are its own, under the same terms.
    == Fonts
    The code page 437 font is PxPlus IBM VGA9, from The Ultimate Oldschool PC Font Pack by VileR, under CC BY-SA 4.0.

    The Chinese font is GNU Unifont, under the SIL Open Font License 1.1.
