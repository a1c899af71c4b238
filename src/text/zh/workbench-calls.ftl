# A sentence for each call that is about to be made. Those of int 10h are the lab's.

workbench-says-read-key = 等待按键：AL 得到字符，AH 得到扫描码。
workbench-says-peek-key = 查看有无按键但不取走；没有按键则 ZF 置 1。
workbench-says-ticks = 把午夜以来的时钟计数读入 CX:DX，每秒 18.2 次。
workbench-says-border = 设置边框颜色（这里看不到边框）。
workbench-says-adapter = 查询显卡类型，结果在 BX 中：彩色 VGA。
workbench-dos-00 = 结束程序。
workbench-dos-01 = 等待按键并回显，字符存入 AL。
workbench-dos-02 = 显示 DL 中的字符“{ $character }”（{ $dlh }）。
workbench-dos-06 = 有按键则读入 AL，没有则 ZF 置 1。
workbench-dos-07 = 等待按键，字符存入 AL，不回显。
workbench-dos-09 = 显示 DS:DX 处以 $ 结尾的字符串“{ $text }”。
workbench-dos-0a = 读入一行（最多 { $room } 个字符），存入 { $address } 处的缓冲区。
workbench-dos-0b = 查询有无按键：有则 AL 为 FFh，没有则为 0。
workbench-dos-0c = 清空键盘缓冲区，再执行 { $alh } 号输入功能。
workbench-dos-0d = 确保数据写入磁盘（在这里没有影响）。
workbench-dos-0e = 选择当前驱动器（这里任何盘符都是程序所在的文件夹）。
workbench-dos-19 = 把当前驱动器号读入 AL：2 表示 C 盘。
workbench-dos-1a = 把磁盘传输区设在 { $address }，用来存放查找文件的结果。
workbench-dos-25 = 把 int { $alh } 的中断向量设为 { $address }。
workbench-dos-2a = 取日期：CX 为年，DH 为月，DL 为日。
workbench-dos-2b = 设置日期：CX 为年，DH 为月，DL 为日。
workbench-dos-2c = 取时间：CH 为时，CL 为分，DH 为秒，DL 为百分秒。
workbench-dos-2d = 设置时间：CH 为时，CL 为分，DH 为秒。
workbench-dos-2f = 把磁盘传输区的地址读入 ES:BX。
workbench-dos-30 = 把 DOS 版本号读入 AL 和 AH：5.0。
workbench-dos-31 = 以返回码 { $al } 结束，并让 { $dx } 节程序驻留内存。
workbench-dos-33 = 通过 DL 读取（AL=0）或设置（AL=1）Ctrl+C 检查开关。
workbench-dos-34 = 把 DOS 忙标志的地址读入 ES:BX。
workbench-dos-35 = 把 int { $alh } 的中断向量读入 ES:BX。
workbench-dos-36 = 取磁盘剩余空间：共 AX×BX×CX 字节。
workbench-dos-39 = 新建文件夹“{ $text }”。
workbench-dos-3a = 删除文件夹“{ $text }”。
workbench-dos-3b = 把当前文件夹改为“{ $text }”。
workbench-dos-3c = 新建或清空文件“{ $text }”，句柄存入 AX；失败则 CF 置 1。
workbench-dos-3d = 打开文件“{ $text }”，句柄存入 AX；失败则 CF 置 1。
workbench-dos-3e = 关闭句柄为 { $bx } 的文件。
workbench-dos-3f = 从句柄 { $bx } 读最多 { $cx } 字节到 { $address }，实际字节数存入 AX。
workbench-dos-40 = 把 { $address } 处的 { $cx } 字节写到句柄 { $bx }，实际字节数存入 AX。
workbench-dos-41 = 删除文件“{ $text }”。
workbench-dos-42 = 把句柄 { $bx } 的指针移到距开头（AL=0）、当前（1）或末尾（2）CX:DX 字节处。
workbench-dos-43 = 通过 CX 读取（AL=0）或设置（AL=1）“{ $text }”的属性。
workbench-dos-44 = 查询句柄 { $bx } 对应的设备或文件。
workbench-dos-45 = 复制句柄 { $bx }，新句柄存入 AX。
workbench-dos-46 = 让句柄 { $cx } 指向句柄 { $bx } 的文件。
workbench-dos-47 = 把当前文件夹的路径写到 DS:SI 处。
workbench-dos-48 = 申请 { $bx } 节内存，段地址存入 AX；失败则 CF 置 1。
workbench-dos-49 = 释放 ES 段处的内存块。
workbench-dos-4a = 把 ES 段处的内存块改为 { $bx } 节。
workbench-dos-4c = 结束程序，返回码为 { $al }。
workbench-dos-4d = 把上一个程序的返回码读入 AL。
workbench-dos-4e = 查找第一个与“{ $text }”匹配的文件。
workbench-dos-4f = 查找下一个匹配的文件；没有则 CF 置 1。
workbench-dos-54 = 把磁盘写校验开关读入 AL。
workbench-dos-56 = 把“{ $text }”改名为 ES:DI 处的名字。
workbench-dos-57 = 读取（AL=0）或设置（AL=1）句柄 { $bx } 的时间（CX）和日期（DX）。
workbench-dos-59 = 把最近一次的错误码读入 AX。
workbench-dos-5a = 在文件夹“{ $text }”中新建一个不重名的临时文件。
workbench-dos-5b = 新建文件“{ $text }”（已存在则失败），句柄存入 AX。
workbench-dos-62 = 把程序的 PSP 段地址读入 BX。
workbench-dos-68 = 确保写到句柄 { $bx } 的数据都已存盘。
workbench-dos-6c = 按 DX 的要求打开或新建“{ $text }”，句柄存入 AX。
