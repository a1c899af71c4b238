sokoban-name = Sokoban
sokoban-motto = Push, never pull
sokoban-menu-play = &1  Play{"        "}
sokoban-menu-select = &2  Select level
sokoban-menu-help = &3  Help{"        "}
sokoban-menu-quit = &4  Quit{"        "}
sokoban-menu-editor = &5  Map editor{"  "}
sokoban-menu-maps = &6  My maps{"     "}
sokoban-progress = { $name }: { $solved } of { $count } solved
sokoban-level = Level { $number }/{ $count }
sokoban-titled-level = Level { $number }/{ $count }: { $title }
sokoban-trial = Trying your map
sokoban-fall-back =
    { $cause }
    The built-in levels are loaded instead.
sokoban-labelled = { $label }: { $value }
sokoban-back = Back

sokoban-game = &Game
sokoban-restart = Re&start
sokoban-warn = &Warn of lost boxes
sokoban-overview = &Overview
sokoban-undo-push = U&ndo a push
sokoban-redo-push = R&edo a push
sokoban-undo-all = Undo &all
sokoban-redo-all = Re&do all
sokoban-quit-program = &Quit int10
sokoban-level-menu = &Level
sokoban-next = &Next level
sokoban-previous = P&revious level
sokoban-select = &Select level...
sokoban-about = &About this level
sokoban-open = &Open a collection...
sokoban-save-level = Sa&ve level and moves...
sokoban-copy-level = &Copy level
sokoban-paste = &Paste levels or moves
sokoban-edit = &Edit this level
sokoban-solution-menu = &Solution
sokoban-replay-moves = Replay best by &moves
sokoban-replay-pushes = Replay best by p&ushes
sokoban-replay-given = Replay the &file's solution
sokoban-copy-moves = &Copy moves
sokoban-load-moves = &Load moves...
sokoban-save-all = &Save all solutions...
sokoban-go-on = Go on
sokoban-key-levels = Levels

sokoban-button-restart = Restart
sokoban-button-previous = Previous
sokoban-button-next = Next
sokoban-button-about = About
sokoban-moves = Moves
sokoban-pushes = Pushes
sokoban-score = { $moves } { $moves ->
        [one] move
       *[other] moves
    }, { $pushes } { $pushes ->
        [one] push
       *[other] pushes
    }
sokoban-best = Best
sokoban-two-scores = { $moves } by moves, { $pushes } by pushes
sokoban-figures = Moves { $moves }  Pushes { $pushes }  { $last }
sokoban-size = { $width }x{ $height }, { $boxes } { $boxes ->
        [one] box
       *[other] boxes
    }
sokoban-dead-square = A box can no longer reach any goal. U undoes.
sokoban-frozen = A box is stuck for good. U undoes.
sokoban-warning-on = You will be warned when a box is lost.
sokoban-warning-off = You will not be warned when a box is lost.
sokoban-picked = Click a marked square to push the box there.
sokoban-no-way = There is no way there.
sokoban-in-view = In view
sokoban-solved = Solved! Enter goes on, and Space restarts.

sokoban-win = Level solved!
sokoban-win-text =
    { $score }, in { $time }
    { $verdict }
    { $question }
sokoban-win-at-once = Every box starts on a goal.
sokoban-win-first = Your first solution is kept.
sokoban-win-both = A new best by moves and by pushes!
sokoban-win-moves = A new best by moves!
sokoban-win-pushes = A new best by pushes!
sokoban-win-again = Your records still stand.
sokoban-win-to-next = Go on to the next level?
sokoban-win-to-built-in = Go on to built-in level 1?
sokoban-win-to-editor = Go back to the editor?
sokoban-win-last = That was the last level. Go on?
sokoban-about-game = int10 Sokoban { $version }. Hiroyuki Imabayashi invented the game in 1981.
sokoban-clear-all = All clear! Every box is home.
sokoban-clear-last = The last level is clear! Some earlier ones still wait for you.
sokoban-clear-total = Your best in all: { $score }{ $helped ->
        [0] {""}
        [one] {" "}(1 level with help)
       *[other] {" "}({ $helped } levels with help)
    }
sokoban-clear-menu = Back to the menu
sokoban-clear-again = Play again
sokoban-clear-unsolved = First unsolved level

sokoban-replay-menu = &Replay
sokoban-best-by-moves = Best by moves
sokoban-best-by-pushes = Best by pushes
sokoban-given-solution = The file's solution
sokoban-button-play = Play{" "}
sokoban-button-pause = Pause
sokoban-speed = { $steps }/s
sokoban-step-back = Step &back
sokoban-step-on = Step f&orward
sokoban-push-back = B&ack a push
sokoban-push-on = Next pus&h
sokoban-to-start = To the s&tart
sokoban-to-end = To the &end
sokoban-key-step = Step
sokoban-key-push = Push
sokoban-key-speed = Speed

sokoban-open-title = Open a collection
sokoban-wait = One moment
sokoban-saving = Saving the levels...
sokoban-loading = Reading the levels...
sokoban-save-level-title = Save the level and your moves
sokoban-save-all-title = Save the levels with your solutions
sokoban-load-moves-title = Load moves
sokoban-saved-file = Saved { $file }
sokoban-copied-level = The level is on the clipboard.
sokoban-copied-moves = The moves are on the clipboard.
sokoban-cannot-paste = The clipboard can't be pasted: { $cause }
sokoban-nothing-to-paste = it holds neither a level nor moves
sokoban-no-moves-for-level = it holds no moves for this level
sokoban-move-blocked = move { $number } is blocked by a wall or a box

sokoban-select-title = Select level
sokoban-solved-of = { $solved } of { $count } solved
sokoban-unsolved = Not solved yet
sokoban-list-play = &Play
sokoban-list-edit = &Edit
sokoban-list-new = &New map
sokoban-list-rename = &Rename...
sokoban-list-delete = &Delete...
sokoban-list-open = &Open a file...
sokoban-next-collection = Ne&xt collection
sokoban-previous-collection = Pre&vious collection
sokoban-key-collection = Collection
sokoban-no-maps = You have no maps yet. Draw one with New map, or start from any level with Edit.
sokoban-untitled = Untitled
sokoban-draft = { $title } (draft)
sokoban-draft-note = Not saved yet. Enter goes on editing.
sokoban-invalid-maps = Some of your maps can't be played. They stay as they are in { $file }
sokoban-delete-title = Delete a map
sokoban-delete-text = Delete "{ $title }" for good?
sokoban-title-dialog = Name the map
sokoban-title-field = Title
sokoban-title-needed = The map needs a title.

sokoban-editor-title = Map editor
sokoban-editor-figures = { $width }x{ $height }  Boxes { $boxes }  Goals { $goals }  At { $column },{ $row }
sokoban-map-menu = &Map
sokoban-edit-menu = &Edit
sokoban-tools = &Tools
sokoban-tool-wall = Wall
sokoban-tool-floor = Floor
sokoban-tool-goal = Goal
sokoban-tool-box = Box
sokoban-tool-player = Player
sokoban-tool-lock = Lock
sokoban-tool-delete = Delete
sokoban-tool-save = Save
sokoban-tool-back = Back to menu
sokoban-tool-box-on-goal = Box on a goal
sokoban-new-map = &New map
sokoban-open-map = &My maps...
sokoban-save-map = &Save
sokoban-try = &Try
sokoban-resize = Si&ze...
sokoban-place = Place
sokoban-erase = D&elete here
sokoban-paste-map = &Paste level
sokoban-shift-left = Slide all &left
sokoban-shift-up = &Slide all up
sokoban-shift-right = Slide all r&ight
sokoban-shift-down = Slide all &down
sokoban-resize-title = Size of the map
sokoban-columns = Columns
sokoban-rows = Rows
sokoban-not-ready = The map is not ready: { $cause }.
sokoban-map-number = Map { $number }
sokoban-map-saved = "{ $title }" is saved in My maps.
sokoban-draft-kept = The unfinished map is kept as a draft in My maps.
