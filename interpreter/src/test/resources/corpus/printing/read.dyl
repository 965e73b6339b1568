;; read takes one datum at a time, and leaves the rest of the line for read-line.
(define in (make <string-stream> contents: "12 (a \"b\"\n #\\c) rest of line\nlast"))
(print (list (read in) (read in)))               ; => (12 (a "b" #\c))
(print (list (read-line in) (read-line in) (read-line in)))   ; => (" rest of line" "last" #f)
(print (read in on-end-of-stream: 'done))        ; => done
(print (read "(1 . 2/4)"))                       ; => (1 . 1/2)
(read "(1 2")
; error: never closed
