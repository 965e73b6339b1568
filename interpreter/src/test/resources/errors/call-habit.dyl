(define (f x) x)
(print f(3))
