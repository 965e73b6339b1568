;; A key finds its entry whichever of two equal values was stored, and however long it is.
(define table (make <table>))
(define long "a string that is far too long to be hashed on the spot")
(set! (element table "ab") 1)
(set! (element table 2.0) 2)
(set! (element table 'c) 3)
(set! (element table long) 4)
(set! (element table (vector #\d)) 5)
(for-each ((key (list (concatenate "a" "b") 2 'c (copy-sequence long) "d"))) ()
  (set! (element table key) (* 10 (element table key default: 0))))
(print (as <list> table))                        ; => (10 20 30 40 50)
(print (element table "ba" default: 'none))      ; => none
(print (element table (list #\a #\b)))           ; => 10
