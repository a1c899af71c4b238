gomoku-help =
    Gomoku
    Two players take turns to put a stone on the board, where lines cross. The first to get five in a row, across, down or slanting, wins.

    Click a point, or move to it with the arrows and press Enter. Stuck? H gives a hint and its reason.

    # Levels
    Beginner | 10x10. The computer overlooks things.
    Intermediate | 20x20. It sees threes and fours coming.
    Advanced | 30x30, at its full strength.
    Custom | Any size from 5 to 30, any strength and thinking time.

    N starts a new game. There you also choose who moves first, two players at one keyboard, or watching the computer play itself.

    Every move is saved at once, and each level keeps its own game.

gomoku-help-screen =
    The screen
    The board has letters for columns, and numbers for rows from the bottom: H8 is the middle of a 15x15 board. After Z come a, b, c and d.

    Beside it are the players with their ratings and clocks, the latest moves, and what is happening now.

    # Marks
    Four corners | The cursor.
    A dot | The last move.
    Diamonds on red | The winning line.
    A red cross | Forbidden to Black, under renju.
    A cross on green | The hint.
    ●5 or ○5 | With T: Black or White would make five here.
    ●4 or ○4 | With T: an open three would become an open four here.

    # Large boards
    From 23 lines, the whole board is drawn small, with solid stones for Black and hollow ones for White. The lighter part is shown large at its side, and you can click in either.

    Z or the right button zooms any board of 12 lines or more. The zoomed view follows the play.

    The View menu has the board's colour, the stones, the mouse pointer and the music.

gomoku-help-keys =
    Mouse and keys
    == Keyboard
    Arrows | Move the cursor
    Shift+arrows | Leap five points; so do Home, End, PgUp and PgDn
    Enter, Space | Place a stone
    U, R | Undo, redo
    H, T | Hint; mark the threats
    M | Make the computer move now
    P | Pause
    + and - | Speed of a watched game
    Z | Zoom
    A, V | Analysis; review
    N | New game
    F | Hall of fame and ratings
    F2, F3 | Save, open a record
    Esc | Leave; the game is kept
    == Mouse
    Click | Place a stone
    Right click | Zoom in or out
    Wheel | Scroll the zoomed board; step through a review
    ▲ ▼ ◄ ► | Scroll the zoomed board

    The buttons, the menus and the keys in the status line can all be clicked.

gomoku-help-rules =
    Rules
    == Winning
    Black moves first. Stones never move and are never captured. A full board is a draw.

    Freestyle | Five or more in a row wins.
    Exactly five | Six or more does not win, for either side.
    Renju | Black needs exactly five, and may not make two open threes, two fours, or six in a row with one stone. White has no limits.

    Under renju, forbidden points are marked with a cross and can't be played. A move that makes five is always allowed.
    == Shapes
    # Four
    > ○ ● ● ● ● ·
    One more makes five. Block it at once.

    # Open four
    > · ● ● ● ● ·
    Both ends make five, so it can't be stopped.

    # Open three
    > · · ● ● ● · ·      · ● ● · ● ·
    One more makes an open four. Block it now, or keep making fours.

    # Double threat
    Two of these from one stone (3-3, 4-3 or 4-4) usually win, as only one can be blocked.

gomoku-help-analysis =
    Analysis
    A shows the five best moves, in a game or a review, and follows as you move or step. It looks deeper for 13 seconds, then rests.

    # Marks
    62 | The chance of winning, in percent. The best move is blue, or darkest.
    +3 | Wins in 3 moves, whatever the defence. ++ is 10 or more.
    -3 | Loses in 3 against the best play.
    01 02 03 | The expected line of the move under the cursor.

    # Keys
    1 to 5 | Show or hide a move's line; or click its row
    D | Look deeper still
    A | Close the analysis

    In a game it counts as help, as a hint does. A network game can only be analysed in its review, once it is over.

gomoku-help-review =
    Review, records
    V reviews the game. The graph has a bar for each move: black and upwards where Black stood better, white and downwards where White did. X marks the move that lost.

    ← → | A move back or forward
    Home, End | The start, the end
    L | The losing move, and a better one
    A | The best moves here
    M | Numbers on the stones (their last two digits)
    Enter | Play on from here
    C | The record's comment
    G | Another game of the same file
    Shift+arrows | Scroll a zoomed board

    Click the graph or a stone to go to that move, or an empty point to play on with it. The Game menu leads back to the original.

    # Records
    F2 saves and F3 opens .sgf and Piskvork .psq files. Each record opens where you left it.

gomoku-help-honours =
    Hall of fame
    F shows the ten best wins against the computer at each of the three levels.

    The score is 10000, less 50 for each of your moves and 1 for each second on your clock. A win with a hint, an undo, or a look at the analysis or the review is marked * and ranks below all others.

    # Ratings
    Each name starts at 1000 points, and moves by the Elo formula, at most 32 a game. The computer is rated 800, 1100, 1400, 1700 or 2000.

    A game counts once, and only if it was played from its start by the same players. Against the computer, a win or draw with help earns no points.

gomoku-help-network =
    Network play
    - One player chooses Host in the Network menu, and reads out the address and the join code.
    - The other chooses Join and types them in.

    An undo or a rematch needs the other's consent. If the connection drops, the guest calls again by itself and the game goes on. If either of you quits, host and join again to resume it.

    Nothing listens until you host. Your firewall must let in TCP port 5510. Between two homes, the host's router must forward that port, or you can share a VPN. Moves and names are not encrypted.

    Each call may try one code. A stranger can't guess it in a lifetime, nor keep your guest out by trying.

gomoku-help-questions =
    Questions
    # I keep losing. What should I look for?
    Press T to see the threats. Block a four at once, and an open three unless you can make a four. Afterwards, V and L show where it went wrong.

    # Why can't I play on that point?
    Under renju, Black may not play where there is a cross. Try it, and the panel says why.

    # Why did six in a row not win?
    The rule is exactly five, or renju. It is named at the top right.

    # Can I hurry the computer?
    M makes it play the best move that it has found so far.

    # Where is my other game?
    Each level has its own. Choose the level in the Game menu.

    # Why does my name show squares?
    The fonts lack those characters. The name is kept as you typed it.

gomoku-help-version =
    Version
    == Program
    Gomoku is part of int10 { $version }, which is free software under the MIT licence.

    It draws on an 80x25 text screen through int 10h. The stones are glyphs loaded into the font.
    == Engine
    An alpha-beta search that knows threes, fours and wins by continuous fours.

    The same engine is the program pbrain-int10, which speaks the Gomocup protocol for Piskvork, Yixin-Board and other managers.
    == Formats
    Records | SGF with GM[4], and Piskvork PSQ
    Boards | From 5x5 to 30x30
    Network | int10-gomoku 1, over TCP
