;; Division is exact, and results are always in their simplest form.
(print (list (/ 6 4) (/ 6 3) (/ 3 -6) (/ 60 2 3)))       ; => (3/2 2 -1/2 10)
(print (list (+ 1/2 1/2) (- 1/6 1/2) (* 2/3 9/4) (/ 2/3 -4)))   ; => (1 -1/3 3/2 -1/6)
(print (list (expt 2/3 2) (expt 2 -3) (expt -2/3 -3)))   ; => (4/9 1/8 -27/8)
(print (list (numerator -6/4) (denominator -6/4) (denominator 5) (numerator 0.75)))
; => (-3 2 1 3.0)
(print (list (rationalize 0.1) (rationalize -2.5) (rationalize 3.0) (rationalize 1/3)))
; => (1/10 -5/2 3 1/3)
(print (list (integral? 4/2) (integral? 1/2) (integral? 2.0)))   ; => (#t #f #t)
(print (+ 1/2 0.25))                                     ; => 0.75
(print (* 1.0 (/ (expt 10 400) (+ (expt 10 399) 1))))    ; => 10.0
(/ 1 0)
; error: division by zero
