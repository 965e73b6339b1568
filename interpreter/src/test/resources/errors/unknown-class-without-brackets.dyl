(define-method f ((n integer)) n)
