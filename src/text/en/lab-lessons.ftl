# A lesson's text has 50 columns, and with its task 21 rows. A line that begins with > is an example.

lab-lesson-cells-title = Cells and memory
lab-lesson-cells-text = A text screen is 25 rows of 80 cells. Each cell is two bytes of memory at segment B800h: first the character, then its attribute, which holds the colours.

    The adapter reads that memory 70 times a second, so to change a byte is to change the picture. Rows follow each other, counted from 0:

    > offset = (row × 80 + column) × 2

    Row 1, column 0 is thus at 160, or 00A0h. The Memory tab shows the bytes: type two hex digits to change one. The letter A is 41h.
lab-lesson-cells-task = Put the letter A at row 2, column 5.

lab-lesson-attributes-title = Attributes
lab-lesson-attributes-text = A cell's second byte holds two colours. Its high hex digit is the background, and its low digit the text. Each is a mix of bits:

    > 1 blue   2 green   4 red   8 bright

    So 7 is grey, 6 brown, and E, bright brown, is yellow. 1Eh is yellow on blue.

    AH=09h writes a character with the attribute in BL, and AH=13h a whole string:

    > AX=1300 BL=1E DH=01 DL=02 DATA='Hi'
lab-lesson-attributes-task = Make the word ALERT, at row 1, column 2, yellow on red.

lab-lesson-cursor-title = The cursor
lab-lesson-cursor-text = The cursor is not in video memory. The adapter draws it over one cell, and the BIOS remembers which, since many calls write there.

    AH=02h moves it to row DH, column DL. Registers are in hex, so column 16 is 10h:

    > AH=02 BH=00 DH=03 DL=10

    AH=01h shapes it, from scan line CH to CL. 6 to 7 is the underline, 0 is the top line, and CH=20h hides it. AH=03h reads both back.
lab-lesson-cursor-task = Put the cursor between the arrows, at row 4, column 40, and make it fill the cell.

lab-lesson-teletype-title = The teletype
lab-lesson-teletype-text = AH=09h leaves the cursor where it is. AH=0Eh acts as a typewriter: it writes AL, moves on, wraps at the edge and scrolls at the bottom.

    > AH=0E AL='A'

    Four codes are commands to it:

    > 07 bell        0D back to column 0
    > 08 one left    0A down one row

    That is why a line of DOS text ends in two bytes, 0Dh and 0Ah.
lab-lesson-teletype-task = Type A at the start of row 0 and B at the start of row 1. Leave the cursor just after the B.

lab-lesson-scrolling-title = Scrolling windows
lab-lesson-scrolling-text = One call can move a whole rectangle. AH=06h scrolls it up by AL rows, and AH=07h down. CH and CL are its top row and left column; DH and DL its bottom row and right column.

    Rows that leave are gone. Those that come in are spaces, in the attribute in BH.

    With AL=0 the whole window is blanked, which is how programs clear the screen:

    > AH=06 AL=00 BH=07 CX=0000 DX=184F
lab-lesson-scrolling-task = Scroll the inside of the box (rows 1-3, columns 3-9) up by one row. The frame must stay whole.

lab-lesson-pages-title = Pages and flicker
lab-lesson-pages-text = A screen takes 4,000 bytes, and there are 32 KiB. So memory holds eight pages, 1000h bytes apart, each with a cursor of its own.

    If you erase and redraw the page in view, the monitor may catch it half done, and it flickers. So draw on a hidden page, by its number in BH. Then show that page:

    > AH=05 AL=02

    No byte is copied. The adapter just starts to read at another address.
lab-lesson-pages-task = Write OK anywhere on page 1, and show it. Leave page 0 as it is.

lab-lesson-blink-title = Blink or bright
lab-lesson-blink-text = Text has 16 colours, but a background at first only 8. The bit that would brighten it, bit 7 of the attribute, makes the text blink instead.

    So C0h is not black on light red. It is blinking black on dark red.

    One switch changes what that bit means, for every cell at once. The games here use it.

    > AX=1003 BL=00   bright backgrounds
    > AX=1003 BL=01   blinking
lab-lesson-blink-task = The word SALE blinks. Make it stand still, on a light red background.

lab-lesson-palette-title = The palette
lab-lesson-palette-text = An attribute holds only colour numbers. Each number picks a palette register, which picks a register of the DAC, which holds red, green and blue, each from 0 to 3Fh.

    Change one, and every cell of that colour changes at once, with no write to video memory. Fades are done this way.

    Colour 5, magenta, uses DAC register 5. This makes it pure green:

    > AX=1010 BL=05 DH=00 CH=3F CL=00
lab-lesson-palette-task = Turn the magenta fruit orange (full red, half green, no blue) without changing any cell.

lab-lesson-fonts-title = Fonts
lab-lesson-fonts-text = A character byte is only a number too. It picks one of 256 glyphs in font memory, each 16 bytes: a byte for a row, a bit for a pixel.

    > 00111100 = 3Ch      ████
    > 01100110 = 66h     ██  ██

    AX=1110h loads CX glyphs from ES:BP, starting at character DX. Every cell that holds such a character changes at once.

    The stones, disks and boxs of the games are all glyphs, loaded this way.
lab-lesson-fonts-task = Give the letter A a glyph of your own, without changing any cell.

lab-lesson-animation-title = Animation
lab-lesson-animation-text = Nothing on a screen moves. A program erases a thing in one place, draws it in the next, and waits a moment.

    Video memory has no layers. What a thing covered is gone, so to erase is to draw that again. The program must know what was there, or read it first:

    > AH=08   AL = character, AH = attribute

    Write only the cells that change. Clearing the whole screen for each step flickers.
lab-lesson-animation-task = Move the ball at row 2, column 10 one cell to the right. Leave no ghost, and no gap in the dots.

lab-lesson-push-title = One Sokoban push
lab-lesson-push-text = A game keeps its board in its own memory. The screen is only a picture of it, with a tile of a few cells for each square.

    A push changes three squares: the one that the keeper leaves, the one that he enters, and the one that the box enters. So the game works out the new picture, compares it with the old, and writes only those tiles, and the counters.

    To see the real calls, push a box in Sokoban, then press F12 and Tab.
lab-lesson-push-task = In row 2, push the box one square right: floor at column 4, @@ at 6, and [] on green at 8.
