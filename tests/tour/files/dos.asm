org 100h
mov ax, 7
div bl
ret
db 'им╩'
