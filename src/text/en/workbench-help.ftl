workbench-help = Workbench
    Write an 8086 program in MASM's syntax, run it, and find out why it does what it does.

    # From nothing to a found bug
    - Type the program, open one with Ctrl+O, or take one from the Samples menu.
    - F9 assembles and runs it. If there is an error, the cursor goes to it.
    - F2 sets a breakpoint on a line, and F8 then does one line at a time.
    - Went too far? F6 steps back.
    - Something wrong on the screen? Click it, and you are at the instruction that wrote it.

    # Three views
    Alt+1 | The editor
    Alt+2 | The debugger's panes
    Alt+3 | DEBUG's prompt
    Alt+F5, F5 | The program's whole screen
workbench-help-editor = The editor
    == Keys
    F9 | Assemble and run
    F7, F8 | Assemble, and stop at the start
    F2 | Breakpoint; or click a line number
    Ctrl+B | Assemble only
    Ctrl+E, Ctrl+U | Next and previous error
    Ctrl+N, O, S | New, open, save
    Ctrl+Z, Y | Undo, redo
    Shift+arrows | Select; or drag the mouse
    Tab, Shift+Tab | Indent or unindent those lines
    Ctrl+X, C, V | Cut, copy, paste
    Ctrl+F, F3 | Find, find next
    Ctrl+G | Go to a line
    == Files
    A file is saved in the encoding and with the line ends that it came in. F9 runs the text in the editor, saved or not.

    Unsaved text is kept as a draft, and is back when you next open the file, even after a crash.

    # With another editor
    Save there, and press F9 or Ctrl+F2 here. The file is read and assembled again, and the breakpoints stay with their lines. A change made outside is never overwritten.
workbench-help-debugger = The debugger
    == Running
    F9 | Run
    F12 | Pause; all other keys go to the program
    F7 | One instruction, into a procedure
    F8 | One line, over a procedure or macro
    Shift+F8 | Until this procedure returns
    F4 | Run to the cursor
    F6 | One instruction back
    Ctrl+F2 | Start again
    Alt+F5, F5 | The program's whole screen
    Ctrl+F9 | Run without the debugger, at full speed

    The green line is next. The grey bar says what it will do, and what the last move changed is yellow. INT 3 stops a run as a breakpoint does.
    == Panes
    Tab | The next pane; or click it
    Arrows | Move in the pane
    Home | Back to the next instruction
    Enter | Change the value; or click it again
    F2 | A breakpoint on code, a watchpoint on data
    Ctrl+F7 | Watch a variable or an address
    Ctrl+G | Show memory at one
    F12 | X-ray the program's screen

    A watchpoint stops the program after any write to its bytes. Numbers that you type are hexadecimal.
workbench-help-back = Going back
    F6 takes back one instruction: registers, memory and screen. At least the last million can be taken back.

    # What wrote this?
    Click a cell of the program's screen, in its pane or after F5, and you are back at the instruction that wrote it. With keys, move to it with the arrows and press Enter.

    Ctrl+W does the same for a variable, a byte of memory or a word on the stack.

    # What is forgotten
    Keys that you typed and values that you changed after that moment are forgotten, so you can try others. Files that the program wrote stay written.
workbench-help-prompt = DEBUG's prompt
    The commands of DOS's DEBUG work on the same machine as the panes. Numbers are hexadecimal.

    R, R AX, RF | Show or change registers and flags
    D 200 L 10 | Dump memory
    E 200 41 "bc" | Enter bytes; E 200 asks for each
    A 100 | Assemble, until an empty line
    U 100 10F | Unassemble
    T, T=100 3 | Trace instructions
    P | Proceed over CALL, INT, LOOP or REP
    G, G=100 10B | Go, as far as an address
    F, H | Fill memory; add and subtract
    Q | Quit

    T takes a call of the BIOS or DOS as one step. Up recalls a command, PgUp scrolls, and F6 steps back.
