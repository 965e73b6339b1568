;; Integers act as two's complement of endless width.
(print (list (logand) (logior) (logxor) (logeqv)))                    ; => (-1 0 0 -1)
(print (list (logand 12 10) (logior 12 10) (logxor 12 10 1) (lognot 0)))   ; => (8 14 7 -1)
(print (map (method (f) (f 12 10)) (list lognand lognor logandc1 logandc2 logorc1 logorc2 logeqv)))
; => (-9 -15 2 4 -5 -3 -7)
(print (list (ash 1 64) (ash -5 -1) (ash 5 -100) (ash -5 (- (expt 10 30)))))
; => (18446744073709551616 -3 0 -1)
(print (list (logbit? 2 4) (logbit? 200 -1) (logbit? (expt 10 30) 1)))     ; => (#t #t #f)
(print (logand (- (expt 2 70) 1) 255))                                     ; => 255
