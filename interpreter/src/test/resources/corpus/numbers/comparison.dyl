;; Comparison is exact across kinds of number, and also orders characters and strings.
(print (list (< 1 2 3) (< 1 3 2) (<= 1 1 2) (> 3 2 1) (>= 2 2 3)))   ; => (#t #f #t #t #f)
(print (list (< 9007199254740992.0 9007199254740993) (> 1/10 0.1)))  ; => (#t #f)
(print (< (expt 10 400) (* 1e308 10)))                               ; => #t
(print (list (< #\a #\b) (< #\a #\B) (< "ab" "abc") (>= "b" "abc"))) ; => (#t #f #t #t)
(print (list (min 3 1/2 2.0) (max 3 1/2 2.0) (max "a" "c" "b")))     ; => (1/2 3 "c")
(< 1 "one")
; error: <.*"one"
