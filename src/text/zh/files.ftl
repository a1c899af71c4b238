file-error = { $file }：{ $cause }
file-too-large = { $file }：文件超过了 { $kib } KiB 的上限
file-not-found = 找不到文件或文件夹
file-denied = 没有访问权限
file-is-folder = 这是文件夹，不是文件
file-not-folder = 路径中有一部分不是文件夹
file-disk-full = 磁盘已满

store-damaged = 有一个存档损坏了{ $line ->
        [0] {""}
       *[other] （第 { $line } 行）
    }，已改名保留为 { $file }。你可以继续游戏。
store-newer = { $file } 来自更新版本的 int10，未作任何改动。你可以继续游戏，但这部分进度不会保存。
store-unmerged = 本窗口无法保存期间，另一个窗口改动了同一个文件。本窗口的内容已另存为 { $file }。
store-failed = 无法保存进度，但你可以继续游戏。（{ $cause }）
