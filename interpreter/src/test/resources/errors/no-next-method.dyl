(define-method f (x) (next-method))
(f 1)
