(print (list (reverse '(1 2 3)) (reverse #(1 2)) (reverse "abc")))  ; => ((3 2 1) #(2 1) "cba")
(print (reverse! (vector 1 2 3)))                           ; => #(3 2 1)
(print (list (concatenate '(1) #(2) (range from: 3 size: 1)) (concatenate "ab" '(#\c))))  ; => ((1 2 3) "abc")
(print (concatenate-as <vector> '(1) '(2)))                 ; => #(1 2)
(print (list (copy-sequence "planet" start: 1 end: 5) (copy-sequence '(1 2 3) start: 3)))  ; => ("lane" ())
(print (list (remove '(1 2 1 1) 1 count: 2) (remove "banana" #\a)))  ; => ((2 1) "bnn")
(print (remove '(1 5 9) 4 test: >))                         ; => (1)
(print (remove-duplicates '(b a b c a)))                    ; => (b a c)
(print (remove-duplicates '("x" "x" "y") test: =))          ; => ("x" "y")
(print (list (add-new '(1 2) 2) (add-new '(1 2) 0)))        ; => ((1 2) (0 1 2))
(print (list (intersection '(1 2 3) #(3 1)) (union '(1 2) '(2 3))))  ; => ((1 3) (1 2 3))
(print (list (subsequence-position "banana" "an") (subsequence-position "banana" "an" count: 2)))  ; => (1 3)
(print (subsequence-position '(1 2) '(3)))                  ; => #f
(print (replace-subsequence! (copy-sequence "a cat") "ow" start: 3))  ; => a cow
(print (replace-subsequence! (list 1 2 3 4) '(x) start: 1 end: 3))    ; => (1 x 4)
(print (list (first #(1 2 3)) (third "abc") (last '(1 2)) (first '() default: 'none)))  ; => (1 #\c 2 none)
(print (list (empty? "") (empty? '(1)) (as <list> (key-sequence #(a b)))))  ; => (#t #f (0 1))

;; Sorting is stable, and takes its test with or without the keyword.
(print (sort '(3 1 2)))                                     ; => (1 2 3)
(print (sort #(3 1 2) test: >))                             ; => #(3 2 1)
(print (sort '((1 . a) (0 . b) (1 . c)) (method (x y) (< (head x) (head y)))))  ; => ((0 . b) (1 . a) (1 . c))
(define v (vector "pear" "fig"))
(sort! v)
(print v)                                                   ; => #("fig" "pear")
(copy-sequence "abc" start: 4)
; error: copy-sequence.*start.*4
