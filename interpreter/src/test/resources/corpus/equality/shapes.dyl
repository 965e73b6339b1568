;; Depth, sharing and cycles cost = and tables no more than the data's size.
(define-method nest (n) (for ((i 0 (+ i 1)) (x '() (vector x))) ((= i n) x)))
(print (list (= (nest 50000) (nest 50000)) (= (nest 50000) (nest 50001))))  ; => (#t #f)
(define-method doubled (n) (for ((i 0 (+ i 1)) (x '() (list x x))) ((= i n) x)))
(print (= (doubled 200) (doubled 200)))                     ; => #t
(define-method knot () (bind ((v (vector 1 2))) (set! (element v 1) v) v))
(print (= (knot) (knot)))                                   ; => #t
(define-method tower (n) (for ((i 0 (+ i 1)) (x 0 (singleton x))) ((= i n) x)))
(print (list (= (tower 1) (tower 1)) (= (tower 50000) (tower 50001))))  ; => (#t #f)
(define t (make <table>))
(do (method (key) (set! (element t key) 'found)) (list (nest 50000) (doubled 200) (knot)))
(print (map (curry element t) (list (nest 50000) (doubled 200) (knot))))  ; => (found found found)
