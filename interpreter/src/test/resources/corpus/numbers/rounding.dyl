;; Each rounding function gives the quotient and what is left over.
(define-macro (both call) `(bind ((q r ,call)) (list q r)))
(print (list (both (floor/ -7 2)) (both (ceiling/ -7 2))))     ; => ((-4 1) (-3 -1))
(print (list (both (truncate/ -7 2)) (both (round/ -7 2))))    ; => ((-3 -1) (-4 1))
(print (list (both (floor 2.5)) (both (ceiling 2.5))))         ; => ((2 0.5) (3 -0.5))
(print (list (both (round 5/2)) (both (truncate -5/2))))       ; => ((2 1/2) (-2 -1/2))
(print (map round '(0.5 1.5 -0.5 -1.5 7)))                     ; => (0 2 0 -2 7)
(print (both (floor/ 7.5 2)))                                  ; => (3 1.5)
(print (floor 1e20))                                           ; => 100000000000000000000
(print (list (modulo -7 2) (modulo 7 -2) (remainder -7 2) (quotient -7 2)))   ; => (1 -1 -1 -3)
(print (modulo 7/2 1))                                         ; => 1/2
(modulo 1 0.0)
; error: division by zero
