## Menus

workbench-menu-file = &File
workbench-menu-edit = &Edit
workbench-menu-view = &View
workbench-menu-run = &Run
workbench-menu-debug = &Debug
workbench-menu-samples = &Samples
workbench-new = &New
workbench-open = &Open...
workbench-save = &Save
workbench-save-as = Save &as...
workbench-reload = &Reload
workbench-leave = &Leave the workbench
workbench-drafted = Unsaved: { $file }
workbench-undo = &Undo
workbench-redo = &Redo
workbench-cut = Cu&t
workbench-copy = &Copy
workbench-paste = &Paste
workbench-select-all = Select &all
workbench-find = &Find...
workbench-find-next = Find &next
workbench-go-to-line = &Go to line...
workbench-next-problem = Next &error
workbench-previous-problem = Pre&vious error
workbench-editor = &Editor
workbench-panes = &Debugger
workbench-prompt = DEBUG's &prompt
workbench-whole-screen = Program's &screen
workbench-xray = &X-ray of that screen
workbench-disassembly = Dis&assembly
workbench-run = &Run
workbench-to-cursor = Run to &cursor
workbench-into = Step &into
workbench-over = Step &over
workbench-out = Step ou&t
workbench-back = Step &back
workbench-reset = Rebuild and re&set
workbench-build = &Assemble only
workbench-run-alone = Run &without debugger
workbench-toggle = &Breakpoint or watchpoint
workbench-watch = &Watch memory...
workbench-clear-all = C&lear them all
workbench-memory = Show &memory at...
workbench-change = &Change value
workbench-back-to-write = Back to &its last write
workbench-empty-machine = &Empty machine
workbench-debug = &Debug

## The status line

workbench-key-leave = Leave
workbench-key-save = Save
workbench-key-toggle = Break
workbench-key-debug = Debug
workbench-key-run = Run
workbench-key-hide = Hide
workbench-key-next-problem = Next error
workbench-key-included = Open it
workbench-key-edit = Edit
workbench-key-panes = Panes
workbench-key-screen = Screen
workbench-key-back = Back
workbench-key-into = Into
workbench-key-over = Over
workbench-key-pause = Pause
workbench-key-stop = Stop assembling
workbench-key-reset = Reset
workbench-key-commands = Commands

## Files

workbench-open-title = Open a source or program
workbench-save-title = Save the source
workbench-saved = Saved { $file }.
workbench-unsaved-title = Unsaved changes
workbench-unsaved = { $file } has changes that are not saved.
workbench-discard = &Discard
workbench-conflict = Another program has changed { $file }, so it was not overwritten. Save your text under another name, or reload the file. A reload can be undone.
workbench-reload-unsaved = { $file } has changes that are not saved. A reload can be undone.
workbench-lacks = The file is in { $encoding }, which can't keep "{ $character }".
workbench-garbled = Some of the file's bytes are not { $encoding }, and saving over it would lose them. Save your text under another name.
workbench-as-utf8 = Save as &UTF-8
workbench-draft = Your unsaved changes to { $file } are back. Ctrl+S saves them.
workbench-left-unsaved = Your changes to { $file } are not saved in a file. The workbench keeps them.
workbench-changed = The file has changed on disk. Ctrl+F2 rebuilds, and keeps the breakpoints.
workbench-changed-brief = Changed on disk: Ctrl+R reloads

## The editor

workbench-empty =
    Type a program here, and press F9 to run it.

    The Samples menu has programs to start from.
    Ctrl+O opens a file, and F1 tells more.
workbench-find-title = Find
workbench-find-text = Text
workbench-not-found = "{ $text }" is not in the source.
workbench-go-to-title = Go to line
workbench-line = Line
workbench-too-large = A source can have at most { $kib } KiB.
workbench-error-n = Error { $number } of { $count }   { $place }
workbench-warning-n = Warning { $number } of { $count }   { $place }
workbench-built = No errors. The program has { $bytes } bytes.

## The debugger

workbench-pane-code = Disassembly
workbench-pane-registers = Registers
workbench-pane-stack = Stack
workbench-pane-variables = Variables
workbench-pane-memory = Memory { $segment }
workbench-pane-output = Program's screen, rows { $first }-{ $last }
workbench-no-variables = No named variables
workbench-empty-stack = Empty
workbench-no-code = There is no instruction on this line or after it.
workbench-line-n = line { $line }
workbench-running = Running. The program gets the keys, and F12 pauses it.
workbench-waiting = The program waits for a key: type now. F12 pauses it.
workbench-host-key = F12 pauses the program, and goes back to the debugger.
workbench-ended = The program has ended with code { $code }. F6 steps back, and F9 runs it again.
workbench-ended-whole = Ended with code { $code }. Press a key, or click a cell to see what wrote it.
workbench-whole-hint = Click a cell, or use arrows and Enter, to see what wrote it. Esc goes back.
workbench-wrote = Watchpoint: { $name } was written by { $place }.
workbench-watching = A write to { $name } now stops the program.
workbench-not-watching = { $name } is no longer watched.
workbench-writer = This instruction wrote it. F7 does so again.
workbench-no-writer = No instruction has written there, as far back as the history goes.
workbench-no-past = This is as far back as the history goes.
workbench-watch-title = Watch memory
workbench-memory-title = Show memory
workbench-change-title = Change { $name }
workbench-address-label = Where
workbench-address-advice = A variable's name, or an address in hexadecimal such as 200, ES:0 or B800:0. Add L 10 for 16 bytes.
workbench-register-label = Value
workbench-register-advice = In hexadecimal, from 0 to FFFF.
workbench-values-label = Values
workbench-values-advice = Numbers in hexadecimal, or text in quotes, with spaces between them.
workbench-incomplete = Something is missing.
workbench-not-understood = "{ $text }" is not understood here, or is too large.

## DEBUG's prompt

workbench-prompt-empty =
    Type a command of DOS's DEBUG, and press Enter.

    R shows the registers, A assembles, and T steps.
    ? lists them all.
workbench-prompt-error = { $indent }^ Error
workbench-prompt-terminated = Program terminated normally
workbench-prompt-commands =
    A [address]             assemble, until an empty line
    D [range]               dump memory
    E address [list]        enter bytes
    F range list            fill memory
    G [=address] [stops]    go
    H number number         add and subtract
    P [=address] [count]    proceed over a CALL, INT, LOOP or REP
    Q                       quit
    R [register]            show or change registers; RF for the flags
    T [=address] [count]    trace one instruction
    U [range]               unassemble
    Numbers are hexadecimal. A range is 100 11F, or 100 L 20.
