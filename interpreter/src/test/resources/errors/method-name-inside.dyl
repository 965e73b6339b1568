(define-method (f x) x)
