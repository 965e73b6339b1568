;; Integers grow past 64 bits and come back without a seam.
(define top 9223372036854775807)
(define bottom -9223372036854775808)
(print (list (+) (*) (+ 4) (- 4) (/ 4) (- 10 1 2) (* 2 3 4)))   ; => (0 1 4 -4 1/4 7 24)
(print (inc top))                        ; => 9223372036854775808
(print (dec bottom))                     ; => -9223372036854775809
(print (list (- bottom) (abs bottom)))   ; => (9223372036854775808 9223372036854775808)
(print (* bottom -1))                    ; => 9223372036854775808
(print (truncate/ bottom -1))            ; => 9223372036854775808
(print (id? top (- (+ top 1) 1)))        ; => #t
(print (list (expt 2 64) (expt -1 (expt 10 30)) (expt 0 0)))   ; => (18446744073709551616 1 1)
(print (list (gcd) (gcd -4) (gcd 12 -18) (gcd bottom 0)))      ; => (0 4 6 9223372036854775808)
(print (list (lcm) (lcm 4 6 10) (lcm 0 5)))                    ; => (1 60 0)
(print (list (odd? -3) (even? (expt 2 80)) (zero? 0.0) (positive? 0) (negative? -1/2)))
; => (#t #t #t #f #t)
(print (list (isqrt 99) (isqrt (expt 10 40))))                 ; => (9 100000000000000000000)
(odd? 1.5)
; error: odd\?.*1\.5
