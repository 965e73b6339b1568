;; A method on an operator, or on the book's binary form of it, serves the whole family.
(define-class <span> (<object>) (inches <real>))
(define-method span (n) (make <span> inches: n))
(define-method binary+ ((a <span>) (b <span>)) (span (+ (inches a) (inches b))))
(define-method * ((a <span>) (k <real>)) (span (* (inches a) k)))
(define-method unary- ((a <span>)) (span (- (inches a))))
(define-method binary< ((a <span>) (b <span>)) (< (inches a) (inches b)))
(define-method zero? ((a <span>)) (zero? (inches a)))
(print (inches (+ (span 1) (span 2) (span 3))))       ; => 6
(print (inches (* (span 2) 3 4)))                     ; => 24
(print (inches (- (span 2))))                         ; => -2
(print (list (< (span 1) (span 2) (span 3)) (> (span 1) (span 2)) (<= (span 1) (span 1))))
; => (#t #f #t)
(print (inches (max (span 1) (span 5) (span 2))))     ; => 5
(print (list (zero? (span 0)) (zero? 1) (+ 1 2)))     ; => (#t #f 3)
(+ (span 1) 1)
; error: \+
