org 100h
ret
