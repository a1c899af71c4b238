## A wrong call

cli-wrong-call =
    { $fault }
    For more, add --help.
cli-meant = { $fault }. Did you mean { $meant }?
cli-no-value = { $argument } needs a value
cli-bad-value = { $argument } can't be "{ $value }": { $cause }
cli-unexpected-value = { $argument } does not take "{ $value }"
cli-choices = give one of { $choices }
cli-number = give a whole number from { $least } to { $most }
cli-seconds = give a number of seconds from 0 to { $most }
cli-unknown-argument = "{ $argument }" is not expected here
cli-unknown-command = there is no command "{ $command }"
cli-missing = the command needs { $argument }
cli-twice = { $argument } can be given only once
cli-conflict = { $argument } can't be used with { $other }
cli-not-unicode = an argument that must be text is not valid Unicode

## Help. An id is the command, two hyphens and the field of its arguments in src/cli.

cli-usage = Usage:
cli-commands = Commands
cli-arguments = Arguments
cli-options = Options
cli-common-options = Common options
cli-default = { $help } (default: { $value })

cli-int10 = A text-mode PC in a window. With no command, it opens the main menu
cli-int10--backend =
    How to show the screen: pixels (a window drawn by the GPU),
    minifb (a window with no GPU), terminal (of 80x25 cells),
    auto (the first of these that works) or headless
    (no display)
cli-int10--lang = en or zh (default: the saved setting, else the system's)
cli-int10--data_dir =
    Where settings, saves and scores live
    (default: the platform's folder)
cli-int10--mute = No sound
cli-int10--seed = Fix every random choice
cli-int10--script = Play the input in FILE (- is standard input), then quit
cli-int10--help = Print help
cli-int10--version = Print the version

cli-int10-hanoi = Play the Tower of Hanoi, or print its moves
cli-int10-hanoi--disks = How many disks: 1 to 16, or to 64 in the demo (default: as last time)
cli-int10-hanoi--pegs = How many pegs: 3 or 4
cli-int10-hanoi--scrambled = Start from a random position
cli-int10-hanoi--demo = Watch the computer solve it by recursion
cli-int10-hanoi-moves = Print the optimal moves from A to the last peg, one a line
cli-int10-hanoi-moves--disks = How many disks: 1 to 64
cli-int10-hanoi-moves--pegs = { cli-int10-hanoi--pegs }
cli-int10-hanoi-moves--skip = Leave out the first K moves
cli-int10-hanoi-moves--count = Print at most M moves

cli-int10-gomoku = Play Gomoku
cli-int10-gomoku--file = A game record, .psq or .sgf
cli-int10-gomoku--level =
    The board and the computer: beginner (10x10),
    intermediate (20x20) or advanced (30x30).
    Its unfinished game resumes
cli-int10-gomoku--size = A custom board, from 5 to 30 lines
cli-int10-gomoku--rule = freestyle (the default), exactly-five or renju
cli-int10-gomoku--strength =
    A custom strength for the computer: beginner,
    casual, intermediate, strong or advanced
cli-int10-gomoku--time = The longest that the computer thinks about a move
cli-int10-gomoku--players =
    first (you have Black), second (you have White),
    two (at one keyboard) or watch (the computer
    plays itself)
cli-int10-gomoku--name = Your name, for ratings and the hall of fame
cli-int10-gomoku--host =
    Host a network game, listening on ADDRESS[:PORT]
    (default: 0.0.0.0:5510)
cli-int10-gomoku--join = Join the network game at ADDRESS[:PORT]
cli-int10-gomoku--code = The join code; a host gets a random one without it

cli-int10-sokoban = Play Sokoban, or list or solve a collection
cli-int10-sokoban--file = A .sok, .xsb, .txt or .slc collection (default: the one played last)
cli-int10-sokoban--level =
    The level to play, from 1; with no FILE, of the built-in
    levels (default: the one played last)
cli-int10-sokoban-list = Print the levels of a collection, and why any can't be played
cli-int10-sokoban-list--file = A .sok, .xsb, .txt or .slc collection (default: the built-in levels)
cli-int10-sokoban-list--json = Print one JSON object for each level
cli-int10-sokoban-solve = Solve the levels of a collection
cli-int10-sokoban-solve--file = { cli-int10-sokoban-list--file }
cli-int10-sokoban-solve--level = Only this level, from 1
cli-int10-sokoban-solve--time = The seconds for each level
cli-int10-sokoban-solve--nodes =
    The work for each level; with one thread, every run then
    gives the same answers
cli-int10-sokoban-solve--memory =
    The most memory for the search, which is taken only as
    needed
cli-int10-sokoban-solve--threads = The threads to search with (default: one for each core)
cli-int10-sokoban-solve--optimal = pushes: accept only a solution proved to have the fewest
cli-int10-sokoban-solve--json = { cli-int10-sokoban-list--json }

cli-int10-lab = Open the display lab
cli-int10-lab--file = A script of int 10h calls to load on the bench

cli-int10-bios = Play a script of int 10h calls
cli-int10-bios--file = One call a line, such as AX=0E41
cli-int10-bios--json =
    Print the registers after each call, and the adapter's
    state, as JSON
cli-int10-bios--screen =
    Save the visible page as .png, .bin or .txt
    (default: print it, unless --json)

cli-int10-run = Run an 8086 program from its .asm, .com or .exe file
cli-int10-run--files = A source, .com or .exe file. Several run in turn on one machine
cli-int10-run--max_steps =
    Stop a program after this many steps
    (default: 10000000000 if headless, else no limit)
cli-int10-run--screen = Save the last screen as .png, .bin or .txt; - prints it
cli-int10-run--codepage =
    How to show the bytes from 80h up: 437 (the IBM
    PC's) or gbk (Chinese) (default: gbk for a source
    with Chinese in a string, else 437)
cli-int10-run--speed =
    Steps in a second of the PC's time: slow (a third
    of a million), normal (3 million), fast (30) or
    fastest (600)
cli-int10-run--tail = The command tail of the last program

cli-int10-asm = Assemble to a .com or .exe file that DOS runs
cli-int10-asm--file = The source, in MASM's or emu8086's language
cli-int10-asm--output =
    Where to write the program
    (default: beside FILE, as .com or .exe)
cli-int10-asm--listing =
    Also write each line with its offset and bytes
    (- is standard output)

cli-int10-debug = Open the workbench, to write and debug a program
cli-int10-debug--file =
    A source, .com or .exe file
    (default: an empty machine at DEBUG's prompt)
cli-int10-debug--codepage = { cli-int10-run--codepage }
cli-int10-debug--tail = The program's command tail

cli-int10-check = Mark a folder of submissions
cli-int10-check--folder = The submissions: a .asm, .com or .exe file, or a folder, a student
cli-int10-check--cases = The cases: keys to type, and what to expect
cli-int10-check--out =
    Where to write marks.csv and the screens
    (default: a new folder marks, marks-2, ...)
cli-int10-check--max_steps =
    Stop a program after this many steps in one
    case
cli-int10-check--record =
    Mark nothing, but run this solution and add what
    it does to the cases
cli-int10-check--keys = The keys of the recorded case; \n is Enter
cli-int10-check--name = Its name (default: its number)
cli-int10-check--expect =
    What it expects, with commas between: output (all that
    is written through DOS), screen (the last characters),
    colours or exit (the code)
