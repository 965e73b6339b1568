;; Floats print with the fewest digits that read back the same.
(print (list 1.0 100.0 .001 1e-7 1e21 1.5e300 -0.0))   ; => (1.0 100.0 0.001 1.0e-7 1.0e21 1.5e300 -0.0)
(print (+ 0.1 0.2))                            ; => 0.30000000000000004
(print (list 2e23 1e23 5e-324))                ; => (2.0e23 1.0e23 5.0e-324)
(print (list (sqrt 16/9) (sqrt 2) (sqrt 16.0)))   ; => (4/3 1.4142135623730951 4.0)
(print (= (sqrt (expt 10 400)) (expt 10 200)))    ; => #t
(print (sqrt (+ (expt 10 400) 1)))             ; => 1.0e200
(print (list (exp 0) (log 1) (log 1000 10) (logn 8 2)))   ; => (1.0 0.0 3.0 3.0)
(print (round (log (expt 10 400))))            ; => 921
(print (list (expt 2.0 3) (expt 4 1/2) (expt -2.0 3)))    ; => (8.0 2.0 -8.0)
(print (list (= (atan2 0 -1) $pi) (= (atan 1 1) (atan 1)) (cos 0)))   ; => (#t #t 1.0)
(print (map (method (x) (round (* 1000 x))) (list (asinh 1) (acosh 2) (atanh 1/2))))
; => (881 1317 549)
(print (* 1e308 10))                           ; => #<infinity>
(sqrt -4)
; error: sqrt needs .*-4
