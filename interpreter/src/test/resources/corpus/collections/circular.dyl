(define-method ring (#rest items)
  (bind ((items (copy-sequence items)))
    (for ((p items (tail p))) ((null? (tail p)) (tail-setter items p) items))))
(define-method refused? (f)
  (handler-case (begin (f (ring 1 2 3)) #f)
    ((<error> condition: c) (and (subsequence-position (condition-to-string c) "circular") #t))))

;; What would never end is refused.
(print (map refused?
            (list reverse reverse! sort last length copy-sequence shallow-copy remove-duplicates
                  key-sequence (curry map inc) (curry do inc) (curry reduce + 0) (curry apply +)
                  (curry as <vector>) (curry choose odd?) (rcurry append '()) (rcurry fill! 0)
                  (rcurry remove 1) (curry member? 9) (curry every? positive?))))
; => (#t #t #t #t #t #t #t #t #t #t #t #t #t #t #t #t #t #t #t #t)

(print (refused? (method (r) (for-each ((x r)) () x))))     ; => #t

;; What can end does.
(print (map list '(a b c) (ring 1 2)))                      ; => ((a 1) (b 2) (c 1))
(print (list (element (ring 1 2) 5) (any? even? (ring 1 2)) (empty? (ring 1))))  ; => (2 #t #f)
(print (list (= (ring 1 2) (ring 1 2 1 2)) (= (ring 1 2) (ring 1 2 1)) (= (ring 1) '(1 1))))  ; => (#t #f #f)
(print (bind ((turns 0)) (for-each ((x (ring 1 2))) ((= turns 9) x) (set! turns (inc turns)))))  ; => 2
(print (element (pair 0 (ring 1 2)) 1000000000001))         ; => 1
(define t (make <table>))
(set! (element t (ring 1 2)) 'found)
(print (element t (ring 1 2 1 2)))                          ; => found
(reverse '(1 2 . 3))
; error: reverse.*ends in 3
