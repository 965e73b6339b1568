;; A method with the same specialisers replaces the old one.
(define-method greet ((n <integer>)) 'first)
(define-method greet ((n <integer>)) (list 'second next-method))
(print (greet 1))                                           ; => (second #f)

;; A method on a built-in lies above it.
(define-method size ((s <string>)) (* 10 (next-method)))
(print (list (size "ab") (size '(1))))                      ; => (20 1)

;; With other parameters it takes the name instead, and the library goes on working.
(define-method element (x) 'hydrogen)
(define = 'gone)
(define make-list make)
(define make #f)
(print (list (element 1) (second '(a b)) (assoc "k" '(("k" 1))) (make-list <list> size: 1)))  ; => (hydrogen b ("k" 1) (#f))
