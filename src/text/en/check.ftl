sample-hello = &Hello
sample-colours = &Colours
sample-large = &Large characters
sample-hanoi = &Recursive Hanoi
sample-clock = A cloc&k on the timer
sample-tune = A &tune
sample-sokoban = &Sokoban

check-bad-line = a line of a case begins with keys:, output:, contains:, screen:, colours: or exit:, or with | to go on from one of them
check-no-heading = a case begins with its name in brackets, such as [first]
check-file-too-late = file: lines go above the first case
check-expects-nothing = this case expects nothing, so every program would pass it; add output:, contains:, screen:, colours: or exit:
check-too-many-cases = there are more than { $most } cases
check-bad-escape = in keys, \ is followed by n (Enter), e (Esc), b (Backspace), t (Tab), s (space) or another \
check-row-of-keys = keys go on the line of keys: itself, with \n for Enter; for more of them, add another keys: line
check-bad-exit = an exit code is one decimal number from 0 to 255
check-too-many-rows = a screen has only 25 rows
check-bad-colours = a row of colours is runs such as 1E*5 07*3, for at most 80 cells
check-no-cases = { $file }: it holds no case; a case begins with its name in brackets, such as [first]
check-no-submissions = { $folder }: it holds no submission

check-no-program = the folder holds no .asm, .com or .exe file
check-not-a-program = this is not a .asm, .com or .exe file; links are not followed, and archives must be unpacked
check-too-large = it holds more than { $mib } MiB or { $files } files
check-too-deep = a path in it is longer than { $most } bytes
check-too-many-programs = it holds more than { $most } programs; if they are a whole class's, mark this folder by itself
check-too-slow = stopped for being still busy after { $seconds } seconds
check-errors = { $file }:{ $line }: { $cause } ({ $count ->
        [one] 1 error
       *[other] { $count } errors
    })
check-lacks = the output lacks "{ $expected }"
check-wrong-output = line { $line } of the output is "{ $seen }", not "{ $expected }"
check-short-output = the output ends before line { $line }, which should be "{ $expected }"
check-wrong-screen = row { $line } of the screen is "{ $seen }", not "{ $expected }"
check-wrong-colours = the colours of row { $line } are "{ $seen }", not "{ $expected }"
check-wrong-exit = the exit code is { $seen }, not { $expected }
check-and-waits = { $reason }; it was waiting for more keys

check-passed = passed
check-wrong = wrong
check-stopped = stopped
check-not-built = not built
check-column-submission = Submission
check-column-passed = Passed
check-column-cases = Cases
check-column-verdict = { $case }: verdict
check-column-reason = { $case }: reason
check-column-screen = { $case }: screen
check-summary = { $flawless } of { $count } passed every case. The table is { $file }
