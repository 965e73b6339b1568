(print (twice 2))
(define (twice x) (* 2 x))
