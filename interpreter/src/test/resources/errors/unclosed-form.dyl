(define (f x)
  (+ x 1)

(define (g x) x)
