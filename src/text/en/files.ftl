file-error = { $file }: { $cause }
file-too-large = { $file }: the file is larger than the limit of { $kib } KiB
file-not-found = no such file or folder
file-denied = permission denied
file-is-folder = this is a folder, not a file
file-not-folder = a part of the path is not a folder
file-disk-full = the disk is full

store-damaged = A saved file was damaged{ $line ->
        [0] {""}
       *[other] {" "}at line { $line }
    }, and is kept aside as { $file }. You can play on without it.
store-newer = { $file } comes from a newer version of int10, and is left untouched. You can play on, but this part will not be saved.
store-unmerged = While this window could not save, another changed the same file. What this one had is kept beside it, as { $file }.
store-failed = Your progress can't be saved. You can play on. ({ $cause })
