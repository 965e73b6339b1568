(define (sign n) (cond ((> n 0) 1) ((< n 0) -1)))
(+ 1 (sign 0))
